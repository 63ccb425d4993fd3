import type { RulesPlace } from '../addon.ts'
import { isOnLocalDisk } from '../dsh/local-files.ts'
import { Schema, type Values } from '../dsh/settings.ts'
import type { Row } from '../row.ts'

/** The schema is needed before the addon loads, so this file repeats Rust's defaults. A test holds them equal. */
const DIALECTS = ['copilot', 'claude', 'cursor', 'windsurf', 'cline'] as const

export const fields = {
  maxBytes: Schema.natural()
    .default(65536)
    .description('The most that one message of rules may hold, in bytes'),
  scanSubdirectories: Schema.natural()
    .default(1)
    .description('How many levels of subdirectories are searched for rules of their own'),
  instructionDirs: Schema.array(Schema.string())
    .default(['.github/instructions'])
    .description('Folders of *.instructions.md files, in each root'),
  skillDirs: Schema.array(Schema.string())
    .default(['.github/skills'])
    .description('Folders of <name>/SKILL.md skills, in each root'),
  paths: Schema.array(Schema.string())
    .default(['~/.copilot'])
    .description('Your own configuration folders, such as ~/.copilot or ~/.claude'),
  dialects: Schema.array(Schema.union(DIALECTS))
    .default([...DIALECTS])
    .description('The tools whose files are read'),
}

export type RulesRow = Row<Values<typeof fields>>

export function placeOf(row: RulesRow, cwd: string): RulesPlace {
  return { ...row.settings.get(), cwd, isLocal: isOnLocalDisk(row.ctx.get('fs'), cwd) }
}
