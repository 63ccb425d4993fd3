import type { FormatSettings } from '../addon.ts'
import { Schema, type Values } from '../dsh/settings.ts'
import type { Row } from '../row.ts'

/** The schema is needed before the addon loads, so this file repeats Rust's defaults. A test holds them equal. */
const FORMATTERS = [
  'prettier',
  'biome',
  'dprint',
  'ruff',
  'black',
  'gofmt',
  'rustfmt',
  'clang-format',
  'shfmt',
  'stylua',
  'taplo',
  'oxfmt',
  'deno',
  'terraform',
  'zig',
  'dart',
]

export const fields = {
  // Plain strings: a misspelt name in a union would stop the older host from booting. `/tack` names it instead.
  formatters: Schema.array(Schema.string())
    .default(FORMATTERS)
    .description('The built-in formatters that may run'),
  custom: Schema.array(
    Schema.object({
      files: Schema.array(Schema.string()).default([]).description('Globs, such as *.php'),
      command: Schema.string().default('').description('A shell command that formats {file} in place'),
    }),
  )
    .default([])
    .description('Your own commands, which outrank the built-in formatters'),
  timeoutMs: Schema.natural().min(1).default(20000).description('How long formatting one edit may take'),
  reportChanges: Schema.boolean().default(true).description('Show the model the lines that were reformatted'),
  reportErrors: Schema.boolean().default(true).description('Tell the model why formatting failed'),
}

export type FormatRow = Row<Values<typeof fields>>

/** The schema has filled in each entry of `custom`, though its type does not show that. */
export function currentSettings(row: FormatRow): FormatSettings {
  return row.settings.get() as FormatSettings
}
