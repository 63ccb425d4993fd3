// The row `tack`: the `/tack` command, and the routes of the web client. DSH serves the client for this row.
import type { Context } from '@deepseek-ai/cordis'
import { registerCommand } from '../dsh/commands.ts'
import { forEachRefusedRow, loadedModules } from '../dsh/loader.ts'
import { serveRpc } from '../dsh/rpc.ts'
import { messageOf } from '../errors.ts'
import { defineRow } from '../row.ts'
import { serveRoutes } from '../web/route.ts'
import { routes } from '../web/routes.ts'
import { gatherSections } from './sections.ts'

const COMMAND = { name: 'tack', description: 'Show what dsh-tack is doing, and its warnings' }

export default defineRow(
  'tack',
  {},
  (row) => {
    row.command({
      ...COMMAND,
      handler: async ({ agent }) => ({
        kind: 'success',
        text: await row.addon.statusText(await gatherSections(agent), loadedModules(row.ctx)),
      }),
    })
    serveRoutes(row, routes)
    void row.attempt('checking the other rows', undefined, () =>
      forEachRefusedRow(row.ctx, (id, error) =>
        row.addon.recordFault(id, `starting failed: ${messageOf(error)}`),
      ),
    )
  },
  explainMissingAddon,
)

// The one report that Rust cannot word.
function explainMissingAddon(ctx: Context, error: unknown): void {
  const text =
    `dsh-tack is off: its native addon did not load on ${process.platform}-${process.arch}.\n` +
    `${messageOf(error)}\n` +
    'Remove dsh-tack and add it again with `dsh plugin`, then restart DSH.'
  registerCommand(ctx, { ...COMMAND, handler: () => ({ kind: 'success', text }) }, () => {})
  serveRpc(ctx, new Map(Object.keys(routes).map((name) => [name, async () => ({ error: text })])), () => {})
}
