import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { ShortenedLog } from '../../addon.ts'
import { saveText } from '../../dsh/spill-store.ts'
import type { LensRow } from '../settings.ts'

/** The finished text, once the original is safe. If it cannot be saved, the original itself. */
export async function withOriginalKept(
  row: LensRow,
  exec: ToolExecution,
  { beforePath, afterPath }: ShortenedLog,
  original: string,
): Promise<string> {
  if (afterPath === undefined) return beforePath
  const path = await row.attempt('saving a log', exec.signal, () => saveText(row.ctx, exec, original))
  return path === undefined ? original : beforePath + path + afterPath
}
