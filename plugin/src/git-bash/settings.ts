import { Schema, type Values } from '../dsh/settings.ts'
import type { Row } from '../row.ts'

export const fields = {
  executable: Schema.string()
    .default('')
    .description('The bash.exe of Git for Windows, or its folder. Leave empty to find it automatically'),
}

export type GitBashRow = Row<Values<typeof fields>>
