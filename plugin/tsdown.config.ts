import { globSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { defineConfig } from 'tsdown'

const rows = globSync('src/*/index.ts').map((path) => [basename(dirname(path)), path])
// Modules that are loaded by name rather than imported, such as a worker.
const others = globSync('src/**/*.entry.ts').map((path) => [basename(path, '.entry.ts'), path])

export default defineConfig({
  entry: Object.fromEntries([...rows, ...others]),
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
