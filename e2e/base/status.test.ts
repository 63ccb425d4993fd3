import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { Dsh } from '../support/dsh.ts'
import { hosts } from '../support/hosts.ts'
import { bash } from '../support/model.ts'
import { scratch, tack } from '../support/scratch.ts'
import { sharedServer } from '../support/suite.ts'

for (const host of hosts) {
  describe(host.name, () => {
    const server = sharedServer(host)

    test('a headless task runs with the bundle added', async () => {
      const turn = await (await Dsh.install(host)).run(scratch(), [bash('echo hello')])
      assert.match(turn.results[0], /^hello\n?$/)
    })

    test('/tack lists the rows that are on, and follows a saved setting', async () => {
      const session = await server.session(scratch())
      assert.match(
        await session.command('/tack'),
        /0 warnings[\s\S]*Lens: on[\s\S]*autoCompressThreshold: 4000/,
      )
      await server.configure('tack-lens', { autoCompressThreshold: 123 })
      assert.match(await session.command('/tack'), /autoCompressThreshold: 123/)
    })

    test('doctor finds the profile, and that the rows have run', () => {
      const { status, stdout } = tack(['doctor'], { env: server.dsh.env })
      assert.equal(status, 0)
      assert.match(stdout, /DSH profiles with dsh-tack: web\n[\s\S]*Lens: last on in DSH on \d{4}-/)
    })

    test('doctor reads DSH_HOME as DSH does', () => {
      for (const DSH_HOME of ['~/.dsh', ' ']) {
        const { stdout } = tack(['doctor'], { env: { ...server.dsh.env, DSH_HOME } })
        assert.match(stdout, /DSH profiles with dsh-tack: web\n/)
      }
    })

    test('rows that are reloaded while others still load keep their commands, and report no fault', async () => {
      await server.evaluate(async (ctx) => {
        const loader = ctx.get('loader')
        const others = Promise.withResolvers()
        const rows = [...loader.entries()].filter(({ options }) => options.id.startsWith('tack'))
        const settle = () => new Promise((done) => setImmediate(done))
        Object.defineProperty(loader, 'await', { value: () => others.promise, configurable: true })
        for (const row of [...rows, ...rows]) await row.fiber.restart().then(settle)
        delete loader.await
        others.resolve()
        await settle()
      })
      const session = await server.session(scratch())
      assert.match(await session.command('/tack'), /: 0 warnings/)
      assert.match(await session.command('/rules'), /rules/i)
      await assert.rejects(session.command('/tack-rules'), /there is no command/)
    })

    test('a row can be disabled alone, and its sessions still resume', async () => {
      const session = await server.session(scratch())
      await session.run([bash('echo before the restart')])
      await server.restart({ patch: [{ id: 'tack-lens', disabled: true }] })
      assert.match(await session.command('/tack'), /Lens: off/)
      assert.match((await session.run()).last.text, /before the restart/)
    })
  })
}
