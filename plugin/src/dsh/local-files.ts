import type { FileSystem } from '@deepseek-ai/dsh-fs'

/** Whether the provider's paths are on this machine. The older host has no way to ask, so look at its class. */
export function isLocalDisk(fs: FileSystem): boolean {
  for (let type = Object.getPrototypeOf(fs); type; type = Object.getPrototypeOf(type)) {
    if (type.constructor?.name === 'LocalFileSystem') return true
  }
  return false
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code))
}
