// Turns what napi-derive wrote during the last cargo build into the addon's TypeScript types.
import { mkdirSync, writeFileSync } from 'node:fs'
import { generateTypeDef } from '@napi-rs/cli'

const { dts } = await generateTypeDef({
  typeDefDir: '../target/napi-types',
  cwd: process.cwd(),
  constEnum: false,
})
mkdirSync('src/generated', { recursive: true })
writeFileSync('src/generated/addon.d.ts', dts)
