// The Windows half of `e2e/bench/git-bash.ts`. Its last line is the medians, as JSON.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { race, timed } from '../support/measure.ts'
import { scratch, tack } from '../support/scratch.ts'
import { Server } from '../support/server.ts'
import { installed, windowsHosts } from './host.ts'

const COMMANDS = {
  'a builtin': 'echo done',
  'one program': `gawk 'BEGIN { print ARGV[1] }' done`,
  'a pipeline of three programs': 'echo done | gawk 1 | gawk 1 | gawk 1',
}
const ROUNDS = 9

const bash = tack(['doctor']).stdout.match(/Bash: (.*bash\.exe)/)[1]
const env = { PATH: `${dirname(bash)};${process.env.PATH}`, CHERE_INVOKING: '1' }
const cwd = scratch()
const server = await Server.start(await installed(windowsHosts[0], 'web'), {
  permission: 'danger-full-access',
})
const session = await server.session(cwd)
await session.run()

const directly = (file: string, args: string[], input?: string) => () =>
  timed(() => assert.equal(spawnSync(file, args, { cwd, env, input, encoding: 'utf8' }).stdout, 'done\n'))

const inDsh =
  (work, ...args: unknown[]) =>
  () =>
    timed(async () => assert.equal(await server.evaluate(work, ...args), 'done\n'))

async function callTool(ctx, sessionId: string, command: string) {
  const { value } = await ctx.get('tools').execute({
    callId: crypto.randomUUID(),
    name: 'bash',
    arguments: { command, description: 'A measured call' },
    agent: ctx.get('agents').get(sessionId),
    signal: new AbortController().signal,
  })
  return value.stdout.text
}

async function spawn(ctx, argv: string[], cwd: string, env: object) {
  const stdio = { stdin: 'ignore', stdout: { maxBytes: 1000 }, stderr: { maxBytes: 1000 } }
  const run = ctx.get('subprocess').spawn({ argv, cwd, env, stdio, graceMs: 1000 })
  await run.done
  return run.collected.stdout.readFrom(0).text
}

const results = {}
try {
  // The server's own copy of the DLL is at a path that can be imported.
  const { ProgramData } = server.dsh.env
  const dll = join(ProgramData, readdirSync(ProgramData)[0])
  const launcher = join(server.dsh.bundleDirectory, 'native', 'msys-launch.exe')
  for (const [name, command] of Object.entries(COMMANDS)) {
    const [bare, login] = [
      ['-c', command],
      ['--login', '-c', command],
    ]
    results[`${name}, the launcher alone`] = await race(
      {
        ours: directly(launcher, [bash, dll], `${command}\0`),
        bare: directly(bash, bare),
        login: directly(bash, login),
      },
      ROUNDS,
    )
    results[`${name}, the bash tool in DSH`] = await race(
      {
        ours: inDsh(callTool, session.id, command),
        bare: inDsh(spawn, [bash, ...bare], cwd, env),
        login: inDsh(spawn, [bash, ...login], cwd, env),
      },
      ROUNDS,
    )
  }
} finally {
  await server.stop()
}
console.log(JSON.stringify(results))
