// Whatever goes wrong on our side, DSH boots, the turn ends normally, no file is damaged and /tack says so.
import assert from 'node:assert/strict'
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { afterEach, before, describe, test } from 'node:test'
import { checkout } from '../support/build.ts'
import { Dsh, type Launch } from '../support/dsh.ts'
import { hosts } from '../support/hosts.ts'
import { call } from '../support/model.ts'
import { packed } from '../support/package.ts'
import { scratch, tack } from '../support/scratch.ts'
import { Server } from '../support/server.ts'
import { Tour } from './tour.ts'

test('every export of the addon catches panics', () => {
  const folder = join(checkout, 'crates/addon/src')
  const sources = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.rs'))
  const exported = /#\[napi\b([^\n]*)\]\s*(?:#\[[^\n]*\s*)*pub (?:async )?fn (\w+)/g
  const exports = sources.flatMap((file) => [...readFileSync(join(folder, file), 'utf8').matchAll(exported)])
  assert.ok(exports.length > 20)
  assert.deepEqual(
    exports.filter(([, options]) => !options.includes('catch_unwind')).map(([, , name]) => name),
    [],
  )
})

for (const host of hosts) {
  describe(host.name, () => {
    let dsh: Dsh
    let server: Server
    let addonFile: string
    before(async () => {
      dsh = await Dsh.install(host, 'web')
      addonFile = join(dsh.bundleDirectory, 'native', 'dsh-tack.node')
    })
    afterEach(() => server?.stop())

    async function play() {
      const tour = new Tour(dsh.home)
      const session = await server.session(tour.cwd)
      return { tour, session, turn: await session.run(tour.steps) }
    }

    async function bootAndPlay(launch?: Launch) {
      server = await Server.start(dsh, launch)
      return play()
    }

    function plantPanics(spared: string[]) {
      const plant = (_, file, spared) => {
        const addon = process.getBuiltinModule('module').createRequire(file)(file)
        // A caught panic reaches JavaScript as this error.
        function panic() {
          throw Object.assign(new Error('panic: planted'), { code: 'GenericFailure' })
        }
        for (const [name, value] of Object.entries(addon)) {
          if (typeof value === 'function' && !spared.includes(name)) addon[name] = panic
        }
      }
      return server.evaluate(plant, addonFile, spared)
    }

    for (const [fault, spoil] of [
      ['missing', () => {}],
      ['not a library', () => writeFileSync(addonFile, readFileSync(`${addonFile}.good`).fill('x'))],
      ['cut short', () => writeFileSync(addonFile, readFileSync(`${addonFile}.good`).subarray(0, 100_000))],
    ] as const) {
      test(`the addon is ${fault}`, async (t) => {
        renameSync(addonFile, `${addonFile}.good`)
        t.after(() => renameSync(`${addonFile}.good`, addonFile))
        spoil()
        const { tour, session, turn } = await bootAndPlay()
        tour.assertNothingWasChanged(turn)
        assert.match(
          await session.command('/tack'),
          /dsh-tack is off: its native addon did not load.*\n.*dsh-tack\.node/,
        )
      })
    }

    test('every call into the addon panics, and then so does reporting', async () => {
      server = await Server.start(dsh)
      await plantPanics(['recordFault', 'statusText'])
      const { tour, session, turn } = await play()
      tour.assertNothingWasChanged(turn)
      const status = await session.command('/tack')
      for (const feature of ['Rules', 'Sessions', 'Format', 'Lens']) {
        assert.match(status, new RegExp(`${feature}: on\n(- .*\n)*- Warning: .*panic: planted`))
      }
      assert.match(tack(['doctor'], { env: dsh.env }).stdout, /Warning: .*panic: planted \(in DSH on /)

      await plantPanics([])
      const unreported = await play()
      unreported.tour.assertNothingWasChanged(unreported.turn)
      await assert.rejects(session.command('/tack'), /panic: planted/)
    })

    test('the cache cannot be written', { skip: process.platform !== 'linux' }, async () => {
      const XDG_CACHE_HOME = scratch({ 'dsh-tack': 'a file, where the folder should be' })
      const { tour, session, turn } = await bootAndPlay({ env: { XDG_CACHE_HOME } })
      tour.assertEveryFeatureWorked(turn)
      assert.match(await session.command('/tack'), /Warning: .*dsh-tack: the cache cannot be used/)
    })

    test('the disk is full', { skip: !existsSync('/dev/full') }, async () => {
      const XDG_CACHE_HOME = scratch()
      const ledger = join(XDG_CACHE_HOME, 'dsh-tack', 'ledger')
      mkdirSync(ledger, { recursive: true })
      symlinkSync('/dev/full', join(ledger, `${new Date().toISOString().slice(0, 10)}.jsonl`))
      server = await Server.start(dsh, { env: { XDG_CACHE_HOME, TZ: 'UTC' } })
      // DSH itself cannot run on a full disk, so only the writes that we ask of it fail.
      await server.evaluate((ctx) => {
        const full = async () => {
          throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' })
        }
        const [files, spills] = [ctx.get('fs'), ctx.get('spillStore')].map(Object.getPrototypeOf)
        const { writeText } = files
        files.writeText = function (target, text, ...rest) {
          return text.includes('a + b') ? full() : writeText.call(this, target, text, ...rest)
        }
        spills.saveText = full
      })
      const { tour, session, turn } = await play()
      tour.assertFilesAndLogsAreAsWritten(turn)
      const status = await session.command('/tack')
      assert.match(status, /Warning: .*the cache cannot be used.*No space left/)
      assert.match(status, /Warning: formatting failed: ENOSPC/)
      assert.match(status, /Warning: saving a log failed: ENOSPC/)
    })

    test('a plugin that we replace is installed beside us', async (t) => {
      const name = '@goodandready/dsh-context-lens'
      const standIn = packed({
        'package.json': JSON.stringify({
          name,
          version: '1.0.0',
          type: 'module',
          main: 'index.js',
          dsh: { bundle: { patch: 'patch.yml' } },
        }),
        'patch.yml': JSON.stringify([{ insert: [{ id: 'dsh-context-lens', name }] }]),
        // It is slow to load, so we come first. Its second tool of one name would then stop the older host.
        'index.js': `await new Promise((done) => setTimeout(done, 500))
          export const inject = ['tools']
          export function apply(ctx) {
            ctx.inject(['commands'], (scope) => scope.commands.register({
              name: 'rules', description: 'Theirs', handler: () => ({ kind: 'success', text: 'their command' }) }))
            for (const name of ['context_lens_code', 'context_lens_log']) ctx.tools.register({
              name, description: 'Theirs', parameters: { type: 'object', properties: {} }, execute: async () => 'their tool',
              output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] } })
          }`,
      })
      await dsh.plugin('add', standIn)
      t.after(() => dsh.plugin('remove', name))
      server = await Server.start(dsh)
      const session = await server.session(scratch())
      assert.deepEqual((await session.run([call('context_lens_log')])).results, ['their tool'])
      assert.match(
        await session.command('/tack'),
        /Warning: @goodandready\/dsh-context-lens is installed too/,
      )
      assert.match(tack(['doctor'], { env: dsh.env }).stdout, /dsh-context-lens is installed too/)
      assert.equal(await session.command('/rules'), 'their command')
      assert.match(await session.command('/tack-rules'), /rules/i)
    })
  })
}
