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

/** Whether `path`, as the file service gave it, names the same file on this machine's disk. */
export function isOnLocalDisk(fs: FileSystem, path: string): boolean {
  const newer = fs as { processPathFromHostPath?(path: string): string | undefined }
  // On the older host only the local provider, and the sandboxed one that extends it, has `internals`.
  return newer.processPathFromHostPath ? newer.processPathFromHostPath(path) === path : 'internals' in fs
}
