// The row `tack-format`: each edit comes out in the project's own format.
import { workingDirectory } from '../dsh/session.ts'
import { defineRow } from '../row.ts'
import { formatEdits } from './edits.ts'
import { currentSettings, fields } from './settings.ts'

export default defineRow('tack-format', fields, (row) => {
  formatEdits(row)
  row.status((agent) =>
    row.addon.formatSection(workingDirectory(row.ctx, agent?.session), currentSettings(row)),
  )
})
