import type { RowId } from '../src/addon.ts'

export type FeatureId = Exclude<RowId, 'tack'>

/** The rows that have settings, in the order in which they are shown. */
export const ROWS: FeatureId[] = ['tack-rules', 'tack-sessions', 'tack-format', 'tack-lens', 'tack-git-bash']
