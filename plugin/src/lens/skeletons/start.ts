import type { LensRow } from '../settings.ts'

export function startSkeletons(_row: LensRow): void {}
