import { Schema, type Values } from '../dsh/settings.ts'
import type { Row } from '../row.ts'

export const fields = {
  compressionMode: Schema.union(['raw', 'balanced', 'aggressive'] as const)
    .default('balanced')
    .description('How much of a test or build log is kept'),
  astSkeletonMaxDepth: Schema.natural().min(1).default(3).description('How deep a skeleton nests'),
  autoCompressThreshold: Schema.natural()
    .default(4000)
    .description('Logs longer than this many characters are compressed; 0 turns that off'),
}

export type LensRow = Row<Values<typeof fields>>
