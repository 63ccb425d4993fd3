import { Schema, type Values } from '../dsh/settings.ts'
import type { Row } from '../row.ts'

// The schema is built before the addon loads, so this repeats Rust's list. A test holds the two equal.
export const AGENTS = ['claude', 'codex', 'copilot', 'gemini'] as const

export const fields = {
  agents: Schema.array(Schema.union(AGENTS))
    .default([...AGENTS])
    .description('The agents whose sessions can be listed and imported'),
  maxBytes: Schema.natural()
    .min(2048)
    .max(1_048_576)
    .default(16_384)
    .description('The most that an imported session takes of the context, in bytes'),
}

export type SessionsRow = Row<Values<typeof fields>>
