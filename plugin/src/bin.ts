#!/usr/bin/env node
// The `dsh-tack` command, run by the addon so that the package holds the code only once.
import { loadAddon } from './addon.ts'
import { messageOf } from './errors.ts'

try {
  process.exitCode = loadAddon().runCli(['dsh-tack', ...process.argv.slice(2)])
} catch (error) {
  console.error(`dsh-tack: ${messageOf(error)}`)
  process.exitCode = 1
}
