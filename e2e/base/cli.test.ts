import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { test } from 'node:test'
import { cli } from '../support/build.ts'
import { environment, scratch, tack } from '../support/scratch.ts'

test('bad usage exits 2, and a failure exits 1 with its cause', () => {
  assert.deepEqual(
    [[], ['bogus'], ['log', '--mode', 'loud']].map((args) => tack(args).status),
    [2, 2, 2],
  )
  const { status, stdout, stderr } = tack(['log', 'absent.log'])
  assert.deepEqual([status, stdout], [1, ''])
  assert.match(stderr, /^dsh-tack: .*absent\.log/)
})

for (const when of ['before any output', 'with output unread']) {
  test(`a pipe that is closed ${when} is no error`, async () => {
    const cwd = scratch({ 'long.log': 'a line\n'.repeat(1_000_000) })
    const child = spawn(cli, ['log', '--mode', 'raw', 'long.log'], { cwd, env: environment() })
    if (when === 'with output unread') await once(child.stdout, 'readable')
    child.stdout.destroy()
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
    assert.deepEqual([status, stderr], [0, ''])
  })
}

test('completions know the subcommands', () => {
  for (const shell of ['bash', 'zsh', 'fish', 'powershell']) {
    assert.match(tack(['completions', shell]).stdout, /skeleton/)
  }
})

test('doctor says so when no profile has the bundle, and names a manifest that it cannot read', () => {
  const DSH_HOME = scratch({ 'profiles/web/package.json': '{ "dependencies": ' })
  const { status, stdout } = tack(['doctor'], { env: { DSH_HOME } })
  assert.equal(status, 0)
  assert.match(stdout, /with dsh-tack: none under .*\n- Warning: .*package\.json: EOF while parsing/)
})
