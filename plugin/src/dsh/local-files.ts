import { resolve } from 'node:path'
import type { FileSystem } from '@deepseek-ai/dsh-fs'

/** Whether `path`, as the file service gave it, names the same file on this machine's disk. */
export function isOnLocalDisk(fs: FileSystem | undefined, path: string): boolean {
  if (!fs) return true
  const newer = fs as { processPathFromHostPath?(path: string): string | undefined }
  // On the older host only the local provider, and the sandboxed one that extends it, has `internals`.
  return newer.processPathFromHostPath
    ? newer.processPathFromHostPath(path) === resolve(path)
    : 'internals' in fs
}
