// The two real DSH releases that the bundle is tested on.
import { globSync } from 'node:fs'
import { join } from 'node:path'
import { install } from './build.ts'

export interface Host {
  id: 'old' | 'new'
  name: string
  /** The argv that starts it. The first call installs it. */
  command(): string[]
}

const newHost: Host = {
  id: 'new',
  name: 'DSH 0.2.1-rc.2',
  command() {
    const cwd = install('pypi', 'deepseek-harness-runtime-bin==0.2.1rc2')
    const executable = '**/deepseek_harness_runtime/runtime/deepseek-harness-sdk-runtime-*64{,.exe}'
    return [join(cwd, globSync(executable, { cwd })[0])]
  },
}

const oldHost: Host = {
  id: 'old',
  name: 'DSH 0.1.0-rc.8',
  command() {
    const project = install('pnpm', 'e2e/support/old-host')
    return [process.execPath, join(project, 'node_modules/@deepseek-ai/dsh/lib/bin.js')]
  },
}

export const hosts = [newHost, oldHost].filter(({ id }) => id === (process.env.TACK_HOST ?? id))
