// The packed Windows build in real DSH, with real MSYS bash.
import assert from 'node:assert/strict'
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { after, before, describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { bash, call, type Request } from '../support/model.ts'
import { scratch, tack } from '../support/scratch.ts'
import { Server } from '../support/server.ts'
import { addPrettier, installed, isWine, windowsHosts } from './host.ts'

const shells = (request: Request) => request.tools.filter((name) => name === 'bash' || name === 'pwsh')
const asBashPath = (path: string) => `/${path[0].toLowerCase()}${path.slice(2).replaceAll('\\', '/')}`
const firstLine = (text: string) => text.split('\n')[0]
// The bash under Wine has no `sleep`.
const SLEEP = `gawk -l time 'BEGIN { sleep(120) }'`

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0)
  } catch {
    return false
  }
}

async function until(condition: () => boolean): Promise<void> {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 600, `never came true: ${condition}`)
    await setTimeout(100)
  }
}

for (const host of windowsHosts) {
  describe(host.name, () => {
    let server: Server
    const sessionIn = async (mode: string, workspace = scratch(), options = {}) => {
      const session = await server.session(workspace, options)
      await session.command(`/permission ${mode}`)
      return session
    }
    before(async () => {
      server = await Server.start(await installed(host, 'web'))
    })
    after(() => server.stop())

    test('a headless task runs bash in full access, and doctor finds it too', async () => {
      const dsh = await installed(host, 'headless')
      const workspace = scratch()
      const dllCopies = () => readdirSync(dsh.env.ProgramData).length
      const step = () => {
        assert.equal(dllCopies(), 1)
        return bash('echo "$BASH 张三" > made; pwd -W; exit 3')
      }
      const turn = await dsh.run(workspace, [step], { permission: 'danger-full-access' })
      assert.equal(dllCopies(), 0)
      assert.deepEqual(shells(turn.last), ['bash'])
      assert.equal(firstLine(turn.results[0]), workspace.replaceAll('\\', '/'))
      assert.match(turn.results[0], /\[exit code: 3\]$/)
      assert.match(readFileSync(join(workspace, 'made'), 'utf8'), /\/usr\/bin\/bash 张三\n$/)
      assert.match(tack(['doctor'], { env: dsh.env }).stdout, /Bash: .*\\usr\\bin\\bash\.exe/)
    })

    test('a long command arrives intact, UTF-8 comes back, and a signal is a signal', async () => {
      const workspace = scratch()
      const text = 'C:\\\\a\\b \\" 张三 🦀 %PATH%\n'.repeat(4000)
      const turn = await (await sessionIn('danger-full-access', workspace)).run([
        bash(`printf %s '${text}' > copy; echo 完成 é`),
        bash('kill -TERM $$'),
      ])
      assert.equal(readFileSync(join(workspace, 'copy'), 'utf8'), text)
      assert.equal(firstLine(turn.results[0]), '完成 é')
      assert.match(turn.results[1], /\[killed by signal: SIGTERM\]$/)
    })

    test('a bash path is translated for workdir, and refused with the right one by a file tool', async () => {
      const workspace = scratch({ 'src/a.txt': 'text' })
      const inBash = asBashPath(join(workspace, 'src'))
      const turn = await (await sessionIn('danger-full-access', workspace)).run([
        bash('echo *; echo kept > /tmp/note', { workdir: inBash }),
        call('write', { file_path: `${inBash}/b.txt`, content: 'text' }),
        call('read', { file_path: '/tmp/note' }),
        ({ results }) => call('read', { file_path: results[0].split('Use ')[1] }),
      ])
      assert.equal(firstLine(turn.results[0]), 'a.txt')
      assert.ok(turn.results[1].endsWith(`Use ${join(workspace, 'src', 'b.txt')}`), turn.results[1])
      assert.ok(!existsSync(`${workspace.slice(0, 2)}${inBash}`))
      assert.match(turn.results[3], /kept/)

      const other = await sessionIn('danger-full-access', scratch(), { agentPreset: 'minimal' })
      assert.equal(firstLine((await other.run([bash('[ -e /tmp/note ] || echo own')])).results[0]), 'own')
    })

    test('rules, skeletons and the log lens work with Windows paths and Git Bash', async () => {
      const workspace = scratch({
        '.github/instructions/ts.instructions.md':
          '---\r\napplyTo: "src/**/*.ts"\r\n---\r\nName things well.\r\n',
        'test.sh': `echo running 901 tests
          for ((i = 0; i < 900; i++)); do echo "test case_$i ... ok"; done
          echo 'test broken ... FAILED'
          echo 'test result: FAILED. 900 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out'
          exit 101`,
        'src/a.ts': 'export function add(a: number) {\r\n  const hidden = a\r\n  return hidden + 1\r\n}\r\n',
      })
      const turn = await (await sessionIn('danger-full-access', workspace)).run([
        call('read', { file_path: 'src\\a.ts' }),
        call('context_lens_code', { filePath: join(workspace, 'src', 'a.ts') }),
        bash('bash test.sh'),
      ])
      assert.doesNotMatch(turn.requests[0].text, /Name things well/)
      assert.match(turn.requests[1].text, /Name things well/)
      assert.match(turn.results[1], /function add\(a: number\)/)
      assert.match(turn.results[2], /broken/)
      assert.doesNotMatch(turn.results[2], /case_450 /)
    })

    test('Prettier formats a written file, in DSH and from the command line', async () => {
      const workspace = scratch({
        '.prettierrc': '{ "semi": false }',
        '.prettierignore': 'kept.js',
        'b.js': 'b( 2 );',
        'kept.js': 'c( 3 );',
      })
      addPrettier(workspace)
      const session = await sessionIn('danger-full-access', workspace)
      await session.run([call('write', { file_path: 'src\\a.js', content: 'a( 1 );' })])
      for (const file of ['b.js', 'kept.js']) {
        const { status, stderr } = tack(['format', file], {
          cwd: workspace,
          env: { PATH: dirname(process.execPath) },
        })
        assert.equal(status, 0, stderr)
      }
      const texts = ['src/a.js', 'b.js', 'kept.js'].map((file) => readFileSync(join(workspace, file), 'utf8'))
      assert.deepEqual(texts, ['a(1)\n', 'b(2)\n', 'c( 3 );'])
    })

    test('killing a background job ends its whole tree', async () => {
      const workspace = scratch({ stay: `read -r id < /proc/self/winpid; echo $id > "$1"; ${SLEEP}; :` })
      const files = ['a', 'b', 'c'].map((name) => join(workspace, name))
      const ids = () => files.map((file) => existsSync(file) && Number(readFileSync(file, 'utf8')))
      await (await sessionIn('danger-full-access', workspace)).run([
        bash('(bash stay a &); bash stay b | bash stay c', { run_in_background: true }),
        async ({ results }) => {
          await until(() => ids().every(Boolean))
          assert.ok(ids().every(isRunning))
          return call('job_kill', { job_id: results[0].split(' ').at(-1) })
        },
      ])
      await until(() => !ids().some(isRunning))
    })

    for (const mode of ['read-only', 'workspace-write']) {
      test(`${mode}: the permission matrix`, { skip: isWine && 'Wine restricts no token' }, async () => {
        const [workspace, outside] = [scratch(), scratch()]
        const session = await sessionIn(mode, workspace)
        assert.match(await session.command('/tack'), new RegExp(`Check in ${mode}: passed`))
        const writers = {
          builtin: (file) => `echo text > '${file}'`,
          child: (file) => `echo text | tee '${file}'`,
          native: (file) => `git config --file '${file}' a.b c`,
          belowNative: (file) => `git -c 'alias.w=!echo text >"${file}"' w`,
        }
        for (const [name, writer] of Object.entries(writers)) {
          const files = [workspace, outside].map((folder) => join(folder, name).replaceAll('\\', '/'))
          const turn = await session.run(files.map((file) => bash(`echo started; ${writer(file)}`)))
          assert.deepEqual(turn.results.map(firstLine), ['started', 'started'], name)
          assert.deepEqual(files.map(existsSync), [mode === 'workspace-write', false], name)
          assert.match(turn.results[1], /file access denied/, name)
        }
        const temp = await session.run([bash('echo text > /tmp/file && cat /tmp/file')])
        assert.equal(firstLine(temp.results[0]) === 'text', mode === 'workspace-write')
      })

      test(`${mode}: an unrestricted token runs nothing through bash`, { skip: !isWine }, async () => {
        const workspace = scratch()
        const session = await sessionIn(mode, workspace)
        const turn = await session.run([bash('echo > ran')])
        assert.deepEqual(shells(turn.requests[0]), ['pwsh'])
        assert.match(turn.results[0], /unknown tool/i)
        assert.ok(!existsSync(join(workspace, 'ran')))
        assert.match(
          await session.command('/tack'),
          new RegExp(`${mode} keep PowerShell.*token is not restricted`),
        )
      })
    }

    // With the launcher in the guard's place, bash runs under DSH's real runner, which under Wine denies nothing.
    test('the check catches a sandbox that lets a write out', { skip: !isWine }, async () => {
      const native = join(server.dsh.bundleDirectory, 'native')
      copyFileSync(join(native, 'msys-launch.exe'), join(native, 'msys-guard.exe'))
      const session = await sessionIn('workspace-write')
      const status = await session.command('/tack')
      assert.equal(
        status.match(/keep PowerShell, because a write outside the workspace was not denied/g)?.length,
        2,
        status,
      )
      assert.deepEqual(shells((await session.run()).last), ['pwsh'])
    })
  })
}
