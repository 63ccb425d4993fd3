import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { Dsh } from '../support/dsh.ts'
import { hosts } from '../support/hosts.ts'
import { jsonBytes } from '../support/measure.ts'
import { bash, call } from '../support/model.ts'
import { tack } from '../support/scratch.ts'
import { Server } from '../support/server.ts'
import { Tour } from './tour.ts'

const OUR_TOOLS = ['claude_session_import', 'claude_session_list', 'context_lens_code', 'context_lens_log']

for (const host of hosts) {
  describe(host.name, () => {
    test('the tarball runs every feature in an empty headless profile, and brings the command', async () => {
      const dsh = await Dsh.install(host)
      const tour = new Tour(dsh.home)
      const turn = await dsh.run(tour.cwd, tour.steps)
      tour.assertEveryFeatureWorked(turn)

      const schemas = turn.last.body.tools.filter((_, at) => OUR_TOOLS.includes(turn.last.tools[at]))
      assert.equal(schemas.length, OUR_TOOLS.length)
      assert.ok(jsonBytes(schemas) < 3000)

      const manifest = JSON.parse(readFileSync(join(dsh.bundleDirectory, 'package.json'), 'utf8'))
      assert.deepEqual([manifest.dependencies, Object.keys(manifest.scripts ?? {})], [undefined, []])
      const notices = readFileSync(join(dsh.bundleDirectory, 'native/THIRD-PARTY-LICENSES'), 'utf8')
      assert.match(notices, /^memchr \d.*MIT[\s\S]*Permission is hereby granted/m)
      assert.doesNotMatch(notices, /^proptest /m)

      const args = ['skeleton', 'total.mjs']
      const bin = join(dsh.bundleDirectory, '..', '.bin', 'dsh-tack')
      const printed = execFileSync(bin, args, { cwd: tour.cwd, env: dsh.env, encoding: 'utf8' })
      assert.match(printed, /export function total/)
      assert.equal(printed, tack(args, { cwd: tour.cwd }).stdout)
    })

    test('after `dsh plugin remove`, a session that holds our messages opens whole and carries on', async (t) => {
      const server = await Server.start(host)
      t.after(() => server.stop())
      const tour = new Tour(server.dsh.home)
      const session = await server.session(tour.cwd)
      await server.configure('tack-lens', { astSkeletonMaxDepth: 2 })
      const focus = call('context_lens_code', { action: 'focus', paths: ['price.mjs'] })
      tour.assertEveryFeatureWorked(await session.run([...tour.steps, focus]))
      await session.command('/import')
      await session.idle()
      const spoken = ({ messages }) => messages.filter(({ role }) => role !== 'system')
      const before = spoken(server.model.requests.at(-1))

      await server.dsh.plugin('remove', 'dsh-tack')
      await server.restart()
      const turn = await session.run([bash('echo still here')])
      assert.deepEqual(spoken(turn.last).slice(0, before.length), before)
      assert.match(turn.results[0], /still here/)
      assert.deepEqual(
        turn.last.tools.filter((name) => OUR_TOOLS.includes(name)),
        [],
      )
    })
  })
}
