import type { LensRow } from '../settings.ts'

export function startLogs(_row: LensRow): void {}
