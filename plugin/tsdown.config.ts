import { globSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { defineConfig, type UserConfig } from 'tsdown'

const rows = globSync('src/*/index.ts').map((path) => [basename(dirname(path)), path])
// Modules that are loaded by name rather than imported, such as a worker.
const others = globSync('src/**/*.entry.ts').map((path) => [basename(path, '.entry.ts'), path])

const host: UserConfig = {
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
  // Each file that DSH loads adds to its boot, so all that rows share is one.
  outputOptions: { codeSplitting: { groups: [{ name: 'shared', minShareCount: 2 }] } },
}

// One classic script that hands DSH a factory. A factory that threw would replace the page with an error screen.
const client: UserConfig = {
  entry: { client: 'client/index.ts' },
  outDir: 'lib',
  format: 'cjs',
  platform: 'neutral',
  target: 'es2023',
  dts: false,
  minify: true,
  css: false,
  loader: { '.css': 'text' },
  // The page supplies these.
  deps: { neverBundle: [/^react($|\/)/, '@deepseek-ai/dsh-client-ui-primitives'], onlyBundle: [] },
  outputOptions: {
    entryFileNames: '[name].js',
    postBanner: `window.__ModuleLoader__.load({ id: 'dsh-tack', factory(require) { const exports = {}; try {`,
    postFooter: `} catch (error) { console.error('dsh-tack:', error); return { apply() {} } } return exports } })`,
  },
}

export default defineConfig([host, client])
