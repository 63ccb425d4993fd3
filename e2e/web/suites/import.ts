import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, test } from 'node:test'
import { Session } from '../../support/session.ts'
import type { Stage, Tab } from '../tab.ts'
import { writeTranscript } from '../transcripts.ts'

async function openPicker(tab: Tab, from = tab.page) {
  await tab.button('Import a session', from).first().click()
  const dialog = tab.page.getByRole('dialog', { name: 'Import a session' })
  const options = dialog.getByRole('option')
  return {
    dialog,
    options,
    search: dialog.getByRole('combobox'),
    preview: dialog.getByRole('region', { name: 'What will be sent' }).locator('pre'),
    titles: () => options.locator('> :first-child').allTextContents(),
    async close() {
      await tab.page.keyboard.press('Escape')
      await dialog.waitFor({ state: 'detached' })
    },
  }
}

export default (stage: Stage) =>
  describe('import', () => {
    // A picker that a failed test left open would fail all the rest.
    afterEach(() => stage.tab.page.keyboard.press('Escape'))

    const agents = () => stage.server.evaluate((ctx) => ctx.get('agents').list().length)

    /** The first request of the session that an import has made, once the page shows its answer. */
    async function landing(action: () => Promise<void>) {
      const { server, tab } = stage
      const before = server.model.requests.length
      const agentsBefore = await agents()
      const answer = `Picked up as ${randomUUID()}.`
      server.model.script([answer])
      await action()
      await tab.page.getByText(answer).waitFor()
      assert.equal(await tab.page.getByRole('dialog').count(), 0)
      const request = server.model.requests[before]
      await new Session(server, request.sessionId).idle()
      const cwd = await server.evaluate(
        (ctx, id) => ctx.get('agents').get(id).session.header.cwd,
        request.sessionId,
      )
      assert.equal(await agents(), agentsBefore + 1, 'an import makes one session')
      return { request, cwd }
    }

    /** Runs `work(addon)` inside the host. */
    function withAddon(work: (addon) => unknown) {
      const run = (_, file, source) =>
        new Function(`return (${source})`)()(process.getBuiltinModule('module').createRequire(file)(file))
      const file = join(stage.server.dsh.bundleDirectory, 'native', 'dsh-tack.node')
      return stage.server.evaluate(run, file, work.toString())
    }

    function addTranscript(story: object): string {
      const defaults = {
        agent: 'claude',
        id: randomUUID(),
        cwd: stage.sample.shop,
        minutesAgo: 0,
        reply: 'Done.',
      }
      return writeTranscript(stage.server.dsh.home, { ...defaults, ...story })
    }

    test('before any session exists, two clicks import the latest, as previewed, in its own directory', async () => {
      const { tab, sample } = stage
      const picker = await openPicker(tab)
      const previewed = await picker.preview.textContent()
      assert.match(previewed, /Fix the dates in the RSS feed/)
      assert.match(
        await picker.options.first().innerText(),
        /RSS feed\s+\d+ min\. ago\s+Codex · blog\s+[\d.]+ K?B$/,
      )

      const { request, cwd } = await landing(() => tab.button('Import', picker.dialog).click())
      assert.equal(cwd, sample.blog)
      assert.ok(request.text.includes(previewed), 'the model did not get the previewed text')
      await tab.page.getByText(/^(Imported session|tack-sessions)$/).waitFor()
    })

    test('from the header, this project comes first and the rest are newest first', async () => {
      const { tab, sample } = stage
      const picker = await openPicker(tab, tab.page.getByRole('banner'))
      await picker.preview.waitFor()
      const { feed, theme, coupons, stock, invoices } = sample.stories
      assert.deepEqual(await picker.titles(), [
        feed.task,
        theme.task,
        coupons.title,
        stock.task,
        invoices.title,
      ])
      assert.equal(
        await picker.dialog.getByRole('group', { name: 'This project' }).getByRole('option').count(),
        2,
      )
      await picker.close()
    })

    test('it searches as one types, takes a pasted id, and says when nothing matches', async () => {
      const { tab, sample } = stage
      const picker = await openPicker(tab)
      await picker.search.pressSequentially('accountant')
      await picker.preview.getByText('Export invoices').waitFor()
      assert.deepEqual(await picker.titles(), [sample.stories.invoices.title])
      await picker.search.fill(` ${sample.stories.stock.id} `)
      await picker.preview.getByText('stock count').waitFor()
      assert.deepEqual(await picker.titles(), [sample.stories.stock.task])
      await picker.search.fill('zeppelin')
      await picker.dialog.getByText('No session matches “zeppelin”.').waitFor()
      assert.ok(await tab.button('Import', picker.dialog).isDisabled())
      await picker.close()
    })

    test('the keyboard alone chooses and imports, and focus stays in the dialog until it closes', async () => {
      const { tab, sample } = stage
      const { keyboard } = tab.page
      const focusedInDialog = () => tab.page.evaluate(() => !!document.activeElement.closest('[role=dialog]'))
      const picker = await openPicker(tab)
      await picker.preview.waitFor()
      for (const key of [...Array(6).fill('Tab'), ...Array(6).fill('Shift+Tab')]) {
        await keyboard.press(key)
        assert.ok(await focusedInDialog())
      }
      await picker.close()

      await keyboard.press('Enter') // The entry has the focus again.
      await picker.preview.waitFor()
      for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp']) await keyboard.press(key)
      await picker.preview.getByText('coupon codes').waitFor()
      const { request, cwd } = await landing(() => keyboard.press('Enter'))
      assert.equal(cwd, sample.shop)
      assert.match(
        request.text,
        /src\/cart\.rs[\s\S]*Reject expired coupons|Reject expired coupons[\s\S]*src\/cart\.rs/,
      )
      await tab.page.getByRole('banner').getByText(sample.stories.coupons.title).waitFor()
    })

    test('Enter waits for the list and the preview, unless the user goes on typing', async () => {
      const { tab, sample } = stage
      const picker = await openPicker(tab)
      await picker.preview.waitFor()
      const enterDuring = async (name: string, search: string) => {
        const held = Promise.withResolvers()
        await tab.page.route(`**/tack/${name}`, (route) => held.resolve(route), { times: 1 })
        await picker.search.fill(search)
        const route = await held.promise
        await picker.search.press('Enter')
        await tab.button('Importing…', picker.dialog).waitFor()
        return route
      }
      await enterDuring('preview', 'dark theme')
      await picker.search.fill('accountant')
      await picker.preview.getByText('Export invoices').waitFor()
      assert.ok(await tab.button('Import', picker.dialog).isEnabled())

      const route = await enterDuring('sessions', sample.stories.stock.id)
      const { request } = await landing(() => route.continue())
      assert.match(request.text, /stock count goes negative/)
    })

    test('the keys of an input method neither import nor close', async () => {
      const picker = await openPicker(stage.tab)
      await picker.preview.waitFor()
      for (const key of [
        { key: 'Escape', isComposing: true },
        { key: 'Enter', keyCode: 229 },
      ]) {
        await picker.search.dispatchEvent('keydown', key)
        assert.equal(await stage.tab.button('Import', picker.dialog).count(), 1)
      }
      await picker.close()
    })

    test('HTML in a title, a path or a transcript stays text, and a directory that is gone is explained', async () => {
      const { tab, sample } = stage
      const html = '<img src=x onerror="window.ran=1"><b>bold'
      const path = addTranscript({ title: html, task: `Explain ${html}`, cwd: join(sample.shop, '<i>lean') })
      const picker = await openPicker(tab)
      await picker.search.fill('onerror')
      await picker.preview.getByText('onerror').waitFor()
      await picker.options.nth(1).waitFor({ state: 'detached' })
      assert.deepEqual(await picker.titles(), [html])
      assert.match(await picker.options.innerText(), /Claude Code · <i>lean/)
      assert.equal(await picker.dialog.locator('img, b, i').count(), 0)
      assert.equal(await tab.page.evaluate(() => window.ran), undefined)
      assert.match(await picker.dialog.getByRole('alert').innerText(), /<i>lean, no longer exists.*\/import /)
      assert.ok(await tab.button('Import', picker.dialog).isDisabled())
      await picker.close()
      rmSync(path)
    })

    test('a transcript that moved on after the preview is previewed again, not sent', async () => {
      const { server, tab } = stage
      const story = { id: randomUUID(), task: 'Tune the cache' }
      const path = addTranscript(story)
      const picker = await openPicker(tab)
      await picker.preview.getByText('Tune the cache').waitFor()
      const requests = server.model.requests.length
      addTranscript({ ...story, reply: 'The cache now holds twice as much.' })
      await tab.button('Import', picker.dialog).click()
      await picker.dialog.getByRole('alert').getByText('has moved on').waitFor()
      await picker.preview.getByText('twice as much').waitFor()
      assert.equal(server.model.requests.length, requests)
      await picker.close()
      rmSync(path)
    })

    test('a transcript that grows during the import is sent as previewed', async (context) => {
      const picker = await openPicker(stage.tab)
      await picker.preview.waitFor()
      await withAddon((addon) => {
        const read = addon.sessionHandoff
        let added = ''
        addon.sessionHandoff = async (...args) => {
          const handoff = await read(...args)
          handoff.text += added
          added = 'Nobody has seen this.'
          return handoff
        }
        addon.sessionHandoff.original = read
      })
      context.after(() =>
        withAddon((addon) => void Object.assign(addon, { sessionHandoff: addon.sessionHandoff.original })),
      )
      const { request } = await landing(() => stage.tab.button('Import', picker.dialog).click())
      assert.doesNotMatch(request.text, /Nobody has seen this/)
    })

    test('Cancel calls off an import that is under way', { timeout: 30_000 }, async () => {
      const { tab } = stage
      const before = await agents()
      const picker = await openPicker(tab)
      await picker.preview.waitFor()
      // The next read ends only when it is cancelled, and with its whole result.
      await withAddon((addon) => {
        const read = addon.sessionHandoff
        const [begun, ended] = [Promise.withResolvers(), Promise.withResolvers()]
        addon.slowRead = { begun: begun.promise, ended: ended.promise }
        addon.sessionHandoff = async (scope, request, cancellation) => {
          addon.sessionHandoff = read
          const handoff = await read(scope, request, cancellation)
          Object.defineProperty(cancellation, 'cancel', { value: ended.resolve })
          begun.resolve()
          await ended.promise
          return handoff
        }
      })
      await tab.button('Import', picker.dialog).click()
      await withAddon((addon) => addon.slowRead.begun)
      await tab.button('Cancel', picker.dialog).click()
      await withAddon((addon) => addon.slowRead.ended)
      const again = await openPicker(tab)
      await again.preview.waitFor()
      assert.equal(await agents(), before)
      await again.close()
    })

    test('a long history is drawn a page at a time, and searched whole', async () => {
      const { tab } = stage
      const paths = Array.from({ length: 300 }, (_, n) =>
        addTranscript({ task: `Chore number ${n}.`, cwd: '/chores', minutesAgo: 9000 + n }),
      )
      const picker = await openPicker(tab)
      await picker.dialog.getByText('205 more').waitFor()
      assert.equal(await picker.options.count(), 100)
      await picker.options.last().scrollIntoViewIfNeeded()
      await picker.options.nth(199).waitFor({ state: 'attached' })
      assert.equal((await picker.titles())[199], 'Chore number 194.')
      await picker.search.fill('number 299')
      await picker.preview.getByText('Chore number 299.').waitFor()
      await picker.close()
      for (const path of paths) rmSync(path)
    })

    test('it has loading, error and empty states', async () => {
      const { server, tab } = stage
      const held = Promise.withResolvers()
      await tab.page.route('**/tack/sessions', (route) => held.resolve(route), { times: 1 })
      const picker = await openPicker(tab)
      await picker.dialog.getByText('Looking for sessions…').waitFor()
      await (await held.promise).fulfill({ status: 503 })
      await picker.dialog.getByRole('alert').getByText('503').waitFor()
      assert.match(tab.errors.pop(), /503/)

      await server.configure('tack-sessions', { agents: [] })
      await tab.button('Try again').click()
      await picker.dialog.getByText('were found on this computer').waitFor()
      await server.evaluate((ctx) => ctx.get('settings').replace('tack-sessions', {}))
      await picker.close()
    })
  })
