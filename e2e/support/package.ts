import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Files, scratch } from './scratch.ts'

/** The tarball of a package that holds `files`. */
export function packed(files: Files): string {
  const destination = scratch()
  execFileSync('pnpm', ['pack', '--pack-destination', destination], { cwd: scratch(files) })
  return join(destination, readdirSync(destination)[0])
}
