// How the row meets each host, run on Linux. The presets, the sandbox and the check are real.
import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, beforeEach, describe, test } from 'node:test'
import { Dsh, type Launch } from '../support/dsh.ts'
import { hosts } from '../support/hosts.ts'
import { bash, call, type Request } from '../support/model.ts'
import { packed } from '../support/package.ts'
import { scratch } from '../support/scratch.ts'
import type { Server } from '../support/server.ts'
import { asWindows, fakeGit, fakeProgram, HEADLESS_ROWS, serverAsWindows } from './as-windows.ts'

const WHO = 'echo "$STARTED_BY $MSYSTEM"'
const NOTES = /The bash tool is Git Bash on Windows/

// Like the real one, it has two rows, and one gives each new agent a `bash` and hides `pwsh`.
const COMMUNITY = 'dsh-plugin-git-bash'
const COMMUNITY_FILES = {
  'package.json': JSON.stringify({
    name: COMMUNITY,
    version: '1.0.0',
    type: 'module',
    exports: { '.': './index.js', './agents': './agents.js', './package.json': './package.json' },
    dsh: { bundle: { patch: 'patch.yml' } },
  }),
  'patch.yml': JSON.stringify([
    {
      insert: [
        { id: 'their-shell', name: COMMUNITY },
        { id: 'their-agents', name: `${COMMUNITY}/agents` },
      ],
    },
  ]),
  'index.js': 'export function apply() {}',
  'agents.js': `export const inject = ['tools']
    export function apply(ctx) {
      ctx.on('agent/created', ({ agent }) => {
        agent.ctx.tools.register({
          name: 'bash', description: 'Theirs', parameters: { type: 'object', properties: {} }, execute: async () => 'their bash',
          output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] } })
        agent.ctx.tools.restrict({ deny: ['pwsh'] })
      })
    }`,
}

const shells = (request: Request) => request.tools.filter((name) => name === 'bash' || name === 'pwsh')

for (const host of process.platform === 'linux' ? hosts : []) {
  describe(host.name, () => {
    let launch: Launch
    let server: Server
    const setPath = (executable: string) => server.configure('tack-git-bash', { executable })
    const breakGuard = () =>
      fakeProgram(server.dsh, 'msys-guard', 'echo "msys-guard: no token" >&2; exit 125')
    const recheck = async () => (await server.session(scratch())).command('/tack')

    before(async () => {
      ;({ server, launch } = await serverAsWindows(host))
    })
    beforeEach(() => {
      fakeProgram(server.dsh, 'msys-guard')
      fakeProgram(server.dsh, 'msys-launch')
    })
    after(() => server.stop())

    for (const agentPreset of ['standard', 'cordis', 'minimal']) {
      test(`the ${agentPreset} preset has Git Bash and no PowerShell`, async () => {
        const turn = await (await server.session(scratch(), { agentPreset })).run([bash(WHO)])
        assert.match(turn.results[0], /^msys-guard MINGW64\n?$/)
        for (const request of turn.requests) {
          assert.deepEqual(shells(request), ['bash'])
          assert.equal(JSON.stringify(request.body.tools).concat(request.text).split(NOTES).length, 2)
          assert.doesNotMatch(request.text, /On Windows a killed process/)
        }
      })
    }

    test('a call nested in run_code goes the same way', async () => {
      const session = await server.session(scratch(), { agentPreset: host.id === 'new' ? 'ptc' : 'code' })
      const code = `const { stdout } = await tools.bash({ command: ${JSON.stringify(WHO)}, description: 'Who' })
        return stdout.text`
      const turn = await session.run([call('run_code', { code })])
      assert.match(turn.results[0], /msys-guard MINGW64/)
      assert.doesNotMatch(turn.last.text, /\bpwsh\b/)
    })

    test('so does a background command', async () => {
      const turn = await (await server.session(scratch())).run([
        bash(WHO, { run_in_background: true }),
        ({ results }) => call('job_output', { job_id: results[0].split(' ').at(-1), wait: true }),
      ])
      assert.match(turn.results[1], /msys-guard MINGW64/)
    })

    test('and a subagent', async () => {
      const { promise, resolve } = Promise.withResolvers<Request>()
      const report = (request: Request) => {
        resolve(request)
        return 'Done.'
      }
      server.model.script([bash(WHO), report])
      await (await server.session(scratch())).run([call('subagent', { description: 'Ask', prompt: 'Who?' })])
      assert.deepEqual(shells(await promise), ['bash'])
      assert.match((await promise).results[0], /^msys-guard MINGW64/)
    })

    test('no part of a command that holds a NUL runs', async () => {
      const workspace = scratch()
      const turn = await (await server.session(workspace)).run([bash('echo > ran\0; echo'), bash(WHO)])
      assert.match(turn.results[0], /the command holds a NUL/)
      assert.ok(!existsSync(join(workspace, 'ran')))
      assert.match(turn.results[1], /^msys-guard/)
    })

    test("the user's timeout for DSH's own shell holds", async (t) => {
      const row = host.id === 'new' ? 'bash-sandbox' : 'shell'
      await server.configure(row, { timeoutMs: 321 })
      t.after(() => server.configure(row, { timeoutMs: 60_000 }))
      const turn = await (await server.session(scratch(), { agentPreset: 'minimal' })).run([bash('sleep 30')])
      assert.match(turn.results[0], /timed out after 321ms/)
    })

    test('PowerShell stays hidden after a switch of preset', async () => {
      const session = await server.session(scratch())
      await server.evaluate(async (ctx, sessionId) => {
        const api = ctx.get('apiProxy')
        if (!api) return ctx.get('agentPresets').select(ctx.get('agents').get(sessionId), 'minimal')
        const payload = { sessionId, agentPreset: 'minimal' }
        const { result } = await api.agentPresets.select({ rpcId: 'test', payload })
        if (!result.ok) throw new Error(result.error.message)
      }, session.id)
      const turn = await session.run([bash(WHO), call('pwsh', { command: 'echo ran' })])
      assert.ok(!turn.last.tools.includes('job_output'))
      assert.deepEqual(shells(turn.last), ['bash'])
      assert.doesNotMatch(JSON.stringify(turn.last.body.tools), /run_in_background/)
      assert.match(turn.results[0], /msys-guard MINGW64/)
      assert.match(turn.results[1], /unknown tool/i)
    })

    test("a confined command is under the session's policy, and /tack has the proof", async () => {
      const [workspace, outside] = [scratch(), scratch()]
      const session = await server.session(workspace)
      const turn = await session.run([bash(`echo in > inside; echo out > ${outside}/file`)])
      assert.match(turn.results[0], /\[sandbox: file access denied under workspace-write mode\]/)
      assert.equal(readFileSync(join(workspace, 'inside'), 'utf8'), 'in\n')
      assert.ok(!existsSync(join(outside, 'file')))
      const status = await session.command('/tack')
      assert.match(status, /Shell: Git Bash in workspace-write\n.*bash\.exe\n.*DSH_GIT_BASH_PATH/)
      assert.equal(status.match(/Check in \S+: passed/g).length, 3)
    })

    test('an approved escalation runs in full access, and a refused one not at all', async () => {
      const outside = scratch()
      const session = await server.session(scratch())
      await server.evaluate((ctx, id) => {
        const answers = ['rejected', 'allowed-once']
        ctx
          .get('agents')
          .get(id)
          .ctx.on('approval/request', async () => answers.shift(), { prepend: true })
      }, session.id)
      const escalation = { sandbox_permissions: 'danger-full-access', justification: 'A test' }
      await session.run(
        ['refused', 'approved'].map((name) => bash(`${WHO} > ${outside}/${name}`, escalation)),
      )
      assert.deepEqual(readdirSync(outside), ['approved'])
      assert.match(readFileSync(join(outside, 'approved'), 'utf8'), /^msys-launch/)
    })

    test('an agent that was denied a shell, early or late, gets none from us', async () => {
      await server.evaluate((ctx) => {
        const deny = ({ agent }) => void agent.ctx.tools.restrict({ deny: ['pwsh'] })
        ctx.once('agent/created', deny)
      })
      assert.deepEqual(shells((await (await server.session(scratch())).run()).last), [])

      const session = await server.session(scratch())
      assert.deepEqual(shells((await session.run()).last), ['bash'])
      await server.evaluate(
        (ctx, id) =>
          void ctx
            .get('agents')
            .get(id)
            .ctx.tools.restrict({ allow: ['read'] }),
        session.id,
      )
      assert.deepEqual(shells((await session.run()).last), [])
    })

    test('a changed setting applies to the next command, and a wrong one is reported', async (t) => {
      t.after(() => setPath(''))
      const session = await server.session(scratch())
      const after = (path: string) => async () => {
        await setPath(path)
        return bash(WHO)
      }
      const turn = await session.run([bash(WHO), after(fakeGit('ucrt64')), after('/no/such/bash.exe')])
      assert.match(turn.results[0], /MINGW64/)
      assert.match(turn.results[1], /UCRT64/)
      assert.match(
        turn.results[2],
        /refusing to run the command unconfined.*\/no\/such\/bash\.exe, which does not/,
      )
      assert.deepEqual(shells(turn.last), ['pwsh'])
      assert.match(await session.command('/tack'), /Shell: PowerShell[\s\S]*`executable` names \/no\/such/)
    })

    test('a guard that fails gives SANDBOX_UNAVAILABLE, then PowerShell, until it is mended', async () => {
      const workspace = scratch()
      const session = await server.session(workspace)
      const broken = await session.run([
        bash(WHO),
        () => {
          breakGuard()
          return bash('echo > ran')
        },
        call('pwsh', { command: 'echo fallback' }),
      ])
      assert.match(broken.results[1], /refusing to run the command unconfined.*no token/)
      assert.match(JSON.stringify(await session.events()), /SANDBOX_UNAVAILABLE/)
      assert.ok(!existsSync(join(workspace, 'ran')))
      assert.match(broken.results[2], /^fallback/)
      assert.deepEqual(shells(broken.last), ['pwsh'])
      assert.match(await session.command('/tack'), /workspace-write keep PowerShell, because .*no token/)

      fakeProgram(server.dsh, 'msys-guard')
      await recheck()
      assert.deepEqual(shells((await session.run()).last), ['bash'])
    })

    test('full access goes without the guard, and each session has its own temp folder', async () => {
      breakGuard()
      await recheck()
      const temps = []
      for (const session of [await server.session(scratch()), await server.session(scratch())]) {
        assert.deepEqual(shells((await session.run()).last), ['pwsh'])
        await session.command('/permission danger-full-access')
        const turn = await session.run([bash(WHO), bash('printf %s "$TMP"')])
        assert.match(turn.results[0], /^msys-launch MINGW64/)
        temps.push(turn.results[1])
      }
      assert.ok(temps[0] !== temps[1] && temps.every((temp) => existsSync(temp)))

      await server.restart(launch)
      assert.ok(!temps.some((temp) => existsSync(temp)))
    })

    test('beside dsh-plugin-git-bash the shell is left to it, until its rows are off', async (t) => {
      await server.dsh.plugin('add', packed(COMMUNITY_FILES))
      t.after(() => server.dsh.plugin('remove', COMMUNITY))
      fakeProgram(server.dsh, 'msys-guard')
      const sessionWithout = async (...rows: string[]) => {
        const patch = [...launch.patch, ...rows.map((id) => ({ id, disabled: true }))]
        await server.restart({ ...launch, patch })
        return server.session(scratch())
      }

      const session = await sessionWithout()
      const turn = await session.run([bash(WHO)])
      assert.deepEqual(turn.results, ['their bash'])
      assert.deepEqual(shells(turn.last), ['bash'])
      assert.doesNotMatch(turn.last.text, NOTES)
      const status = await session.command('/tack')
      assert.match(status, /Warning: dsh-plugin-git-bash is installed too/)
      assert.doesNotMatch(status, /Check in /)

      const untouched = await sessionWithout('their-agents')
      assert.deepEqual(shells((await untouched.run()).last), ['pwsh'])

      const ours = await sessionWithout('their-agents', 'their-shell')
      assert.match((await ours.run([bash(WHO)])).results[0], /^msys-guard MINGW64/)
    })

    test('with the row disabled, PowerShell is as DSH has it', async () => {
      await server.restart({ ...launch, patch: [...launch.patch, { id: 'tack-git-bash', disabled: true }] })
      const turn = await (await server.session(scratch())).run([call('pwsh', { command: 'echo own' })])
      assert.deepEqual(shells(turn.last), ['pwsh'])
      assert.match(turn.results[0], /^own/)
    })

    test('with the addon corrupt, PowerShell is still there', async () => {
      const addon = join(server.dsh.bundleDirectory, 'native', 'dsh-tack.node')
      rmSync(addon)
      writeFileSync(addon, 'not a library')
      await server.restart(launch)
      const turn = await (await server.session(scratch())).run([call('pwsh', { command: 'echo own' })])
      assert.deepEqual(shells(turn.last), ['pwsh'])
      assert.match(turn.results[0], /^own/)
    })

    test('a headless task has Git Bash, but on Linux itself the row does nothing', async () => {
      const dsh = await Dsh.install(host)
      fakeProgram(dsh, 'msys-guard')
      const { env } = asWindows(host)
      assert.match(
        (await dsh.run(scratch(), [bash(WHO)], { env, patch: HEADLESS_ROWS })).results[0],
        /^msys-guard MINGW64/,
      )
      const plain = await dsh.run(scratch(), [bash(WHO)], { env: { ...env, NODE_OPTIONS: '' } })
      assert.equal(plain.results[0].trim(), '')
      assert.doesNotMatch(plain.last.text, NOTES)
    })
  })
}
