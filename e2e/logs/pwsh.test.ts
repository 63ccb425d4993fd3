// DSH's real `pwsh` tool. The host's bash runs its commands here, so they are valid in both shells.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hosts } from '../support/hosts.ts'
import { call } from '../support/model.ts'
import { scratch } from '../support/scratch.ts'
import { Server } from '../support/server.ts'
import { assertAccountedFor } from './ranges.ts'

const log = (passes: number) =>
  `test first ... FAILED\r\nleft: 41\r\n${'test cart::adds_up_a_line_item ... ok\r\n'.repeat(passes)}`

for (const host of hosts) {
  test(`${host.name}: a run in pwsh is shortened, and its command is read as PowerShell`, async (t) => {
    const server = await Server.start(host, { patch: [{ id: 'tool-pwsh', disabled: false }] })
    t.after(() => server.stop())
    const cwd = scratch({ 'test.sh': 'cat $1; exit 3', large: log(8000), small: log(200) })
    // To PowerShell a backslash escapes nothing, so the second command ends by printing a file.
    const commands = ['sh test.sh large', 'sh test.sh small \\; type notes']
    const session = await server.session(cwd)
    const { results } = await session.run([commands.map((command) => call('pwsh', { command }))])
    const [run, data] = results
    assert.match(run, /^\[shortened[\s\S]*left: 41[\s\S]*\n\[exit code: 3\]$/)
    assertAccountedFor(run.replace('[exit code: 3]', ''))
    assert.equal(data, `${log(200)}[exit code: 3]`)
  })
}
