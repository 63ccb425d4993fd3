// What `cargo xtask` built for this run, and the tools that it installs on request.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

function fromXtask(variable: string): string {
  const value = process.env[variable]
  if (!value) throw new Error(`${variable} is not set: run this through cargo xtask`)
  return value
}

export const checkout = join(import.meta.dirname, '..', '..')
export const tarball = fromXtask('TACK_TARBALL')
export const cli = fromXtask('TACK_CLI')
export const xtask = fromXtask('TACK_XTASK')

/**
 * Installs pinned packages into `.tools/`, once, and returns their directory.
 * Programs are in `bin/` for pypi and conda, and in `node_modules/.bin/` for npm.
 */
export function install(registry: 'pypi' | 'npm' | 'conda' | 'pnpm', ...packages: string[]): string {
  const stdio = ['ignore', 'pipe', 'inherit'] as const
  return execFileSync(xtask, ['install', registry, ...packages], { encoding: 'utf8', stdio }).trim()
}
