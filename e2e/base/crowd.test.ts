import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { hosts } from '../support/hosts.ts'
import { Server } from '../support/server.ts'
import { Member, workers } from './crowd.ts'

for (const host of hosts) {
  const skip = process.platform !== 'linux'
  test(`${host.name}: concurrent sessions share nothing, and leave no worker behind`, { skip }, async (t) => {
    const server = await Server.start(host)
    t.after(() => server.stop())
    const members = await Member.gather(server, 6)
    await Promise.all(members.map((member) => member.play(2)))
    for (const member of members) member.assertSawItsOwnAndNoOther()

    assert.notDeepEqual(workers(members), [])
    await server.stop()
    for (let tries = 0; tries < 100 && workers(members).length > 0; tries++) await setTimeout(100)
    assert.deepEqual(workers(members), [])
  })
}
