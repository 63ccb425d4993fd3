// DSH on Windows with the packed bundle: both hosts natively, and the older one under Wine.
import { cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { install } from '../support/build.ts'
import { Dsh } from '../support/dsh.ts'
import { type Host, hosts } from '../support/hosts.ts'
import { writeFiles } from '../support/scratch.ts'

/** Set by `cargo xtask test-windows` under Wine alone. */
const unpacked = process.env.TACK_UNPACKED
export const isWine = unpacked !== undefined

const wineHost: Host = {
  id: 'old',
  name: 'DSH 0.1.0-rc.8 under Wine',
  command: () => [
    process.execPath,
    '--require',
    join(import.meta.dirname, 'no-junctions.cjs'),
    'C:\\node_modules\\@deepseek-ai\\dsh\\lib\\bin.js',
  ],
}

export const windowsHosts = isWine ? [wineHost] : hosts

export function addPrettier(workspace: string): void {
  const project = process.env.TACK_PRETTIER ?? install('npm', 'prettier@3.10.3')
  cpSync(join(project, 'node_modules/prettier'), join(workspace, 'node_modules/prettier'), {
    recursive: true,
  })
}

export async function installed(host: Host, profile: 'headless' | 'web'): Promise<Dsh> {
  if (!isWine) return Dsh.install(host, profile)
  // What `dsh plugin add` would leave.
  const dsh = new Dsh(host, profile)
  const app = profile === 'web' ? '@deepseek-ai/dsh-web-app' : '@deepseek-ai/dsh-headless'
  const manifest = {
    private: true,
    dependencies: { 'dsh-tack': '*' },
    dsh: { profile: { bundles: ['@deepseek-ai/dsh-base', app, 'dsh-tack'] } },
  }
  writeFiles(join(dsh.bundleDirectory, '..', '..'), { 'package.json': JSON.stringify(manifest) })
  mkdirSync(dsh.bundleDirectory, { recursive: true })
  cpSync(unpacked, dsh.bundleDirectory, { recursive: true })
  return dsh
}
