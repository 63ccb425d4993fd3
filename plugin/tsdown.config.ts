import { globSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { defineConfig } from 'tsdown'

const rows = globSync('src/*/index.ts').map((path) => [basename(dirname(path)), path])

export default defineConfig({
  entry: { ...Object.fromEntries(rows), bin: 'src/bin.ts' },
  outDir: 'lib',
  platform: 'node',
  fixedExtension: false,
  dts: false,
  deps: {
    // The host supplies its own packages. The schema library is ours, because the older host's has no live fields.
    neverBundle: [/^@deepseek-ai\/(dsh|cordis)/],
    onlyBundle: ['@deepseek-ai/schemastery', '@deepseek-ai/cosmokit'],
  },
})
