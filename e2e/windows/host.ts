// DSH on Windows with the packed bundle: both hosts natively, and the older one under Wine.
import { cpSync, mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { install, tarball } from '../support/build.ts'
import { Dsh } from '../support/dsh.ts'
import { type Host, hosts } from '../support/hosts.ts'
import { scratch, writeFiles } from '../support/scratch.ts'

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

/** DSH's home is not ASCII, like that of many users. */
export async function installed(host: Host, profile: 'headless' | 'web'): Promise<Dsh> {
  const dsh = new Dsh(host, profile)
  const home = join(dsh.home, '张三')
  renameSync(dsh.env.DSH_HOME, home)
  Object.assign(dsh.env, { DSH_HOME: home, ProgramData: scratch() })
  if (isWine) copyBundleInto(dsh)
  else await dsh.plugin('add', tarball)
  return dsh
}

/** Leaves what `dsh plugin add` would. */
function copyBundleInto(dsh: Dsh): void {
  const app = dsh.profile === 'web' ? '@deepseek-ai/dsh-web-app' : '@deepseek-ai/dsh-headless'
  const manifest = {
    private: true,
    dependencies: { 'dsh-tack': '*' },
    dsh: { profile: { bundles: ['@deepseek-ai/dsh-base', app, 'dsh-tack'] } },
  }
  writeFiles(join(dsh.bundleDirectory, '..', '..'), { 'package.json': JSON.stringify(manifest) })
  mkdirSync(dsh.bundleDirectory, { recursive: true })
  cpSync(unpacked, dsh.bundleDirectory, { recursive: true })
}
