// The row `tack-format`: each edit comes out in the project's own format.
import { isOnLocalDisk } from '../dsh/local-files.ts'
import { workingDirectory } from '../dsh/session.ts'
import { defineRow } from '../row.ts'
import { formatEdits } from './edits.ts'
import { currentSettings, fields } from './settings.ts'

export default defineRow('tack-format', fields, (row) => {
  formatEdits(row)
  row.status((agent) => {
    const cwd = workingDirectory(row.ctx, agent?.session)
    if (!isOnLocalDisk(row.ctx.get('fs'), cwd)) return row.addon.formatRemoteSection()
    return row.addon.formatSection(cwd, currentSettings(row))
  })
})
