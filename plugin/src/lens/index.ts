// The row `tack-lens`: logs shrink to their failures, and source files are read as skeletons.
import { defineRow } from '../row.ts'
import { startLogs } from './logs/start.ts'
import { fields } from './settings.ts'
import { startSkeletons } from './skeletons/start.ts'

export default defineRow('tack-lens', fields, (row) => {
  startLogs(row)
  startSkeletons(row)
  row.status(() => ({
    facts: Object.entries(row.settings.get()).map(([label, value]) => ({ label, value: String(value) })),
    warnings: [],
  }))
})
