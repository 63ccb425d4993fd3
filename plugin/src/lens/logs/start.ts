import type { LensRow } from '../settings.ts'
import { shortenShellResults } from './results.ts'
import { logTool } from './tool.ts'

export function startLogs(row: LensRow): void {
  shortenShellResults(row)
  row.tool(logTool(row))
}
