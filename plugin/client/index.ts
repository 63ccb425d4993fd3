// The web client: the import picker, the settings page, the status view and our rows of the chat.
import { RulesRow } from './chat/RulesRow.tsx'
import { expandNestedBash } from './dsh/bash-row.ts'
import type { PageContext } from './dsh/context.ts'
import { labelImportRow } from './dsh/import-row.ts'
import { mountRulesRow } from './dsh/rules-row.tsx'
import { mountSettings } from './dsh/settings.tsx'
import { guarded, mount, registerText } from './dsh/slots.tsx'
import { HeaderImport, SidebarImport } from './import/entries.tsx'
import { ROWS } from './rows.ts'
import { RowSettings, SettingsPage } from './settings/SettingsPage.tsx'
import { HeaderStatus } from './status/HeaderStatus.tsx'
import { addStyles } from './styles.ts'

// A service named here that the page lacks turns it into an error screen. Reach the others with `ctx.get`.
export const inject = ['slots', 'locale']

export function apply(ctx: PageContext): void {
  const parts = [
    () => ctx.effect(addStyles),
    () => registerText(ctx),
    () => mount(ctx, { name: 'sidebar.footer.action', id: 'tack-import' }, SidebarImport),
    () =>
      mount(
        ctx,
        { name: 'conversation.session.header.utilities', id: 'tack-import', order: -20 },
        HeaderImport,
      ),
    () =>
      mount(
        ctx,
        { name: 'conversation.session.header.utilities', id: 'tack-status', order: -19 },
        HeaderStatus,
      ),
    () => mountSettings(ctx, SettingsPage, RowSettings, ROWS),
    () => mountRulesRow(ctx, RulesRow),
    () => labelImportRow(ctx),
    () => expandNestedBash(ctx),
  ]
  for (const part of parts) guarded(part)
}
