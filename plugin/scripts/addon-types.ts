// Turns what napi-derive wrote during the last cargo build into the addon's TypeScript types.
import { mkdirSync, writeFileSync } from 'node:fs'
import { generateTypeDef } from '@napi-rs/cli'

const { dts } = await generateTypeDef({ typeDefDir: 'target/napi-types', cwd: '.', constEnum: false })
mkdirSync('plugin/src/generated', { recursive: true })
writeFileSync('plugin/src/generated/addon.d.ts', dts)
