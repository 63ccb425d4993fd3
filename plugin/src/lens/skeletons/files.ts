// The file service, as one call sees it.
import { isUtf8 } from 'node:buffer'
import type { Context } from '@deepseek-ai/cordis'
import type { FileSystem, FsTarget } from '@deepseek-ai/dsh-fs'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { SkeletonRequest } from '../../addon.ts'
import { isOnLocalDisk } from '../../dsh/local-files.ts'
import { workingDirectory } from '../../dsh/session.ts'

export interface Input extends Pick<SkeletonRequest, 'target' | 'path' | 'content'> {
  /** Tells DSH that the model has read this version, which an edit needs. Gives the path, if it did. */
  markRead?: () => string | undefined
}

export class Files {
  readonly #ctx: Context
  readonly #exec: ToolExecution
  readonly #fs: FileSystem | undefined
  readonly #cwd: string

  constructor(ctx: Context, exec: ToolExecution, cwd = workingDirectory(ctx, exec.agent?.session)) {
    this.#ctx = ctx
    this.#exec = exec
    this.#fs = ctx.get('fs')
    this.#cwd = cwd
  }

  /** The same, with relative paths starting from `cwd`. */
  from(cwd: string | undefined): Files {
    return new Files(this.#ctx, this.#exec, cwd)
  }

  /** The absolute form of a path or glob, which need not exist. */
  async absolute(path: string): Promise<string> {
    return this.#fs ? this.#fs.processPath(await this.#resolve(this.#fs, path)) : path
  }

  async open(given: string, maxBytes: number): Promise<Input> {
    const fs = this.#fs
    if (!fs) return { target: 'missing', path: given }
    const target = await this.#resolve(fs, given)
    const path = fs.processPath(target)
    const info = await fs.stat(target, this.#exec.signal)
    if (info?.type === 'directory') return { target: isOnLocalDisk(fs, path) ? 'directory' : 'remote', path }
    if (info?.type !== 'file') return { target: info ? 'other' : 'missing', path }
    if ((info.size ?? 0) > maxBytes) return { target: 'large', path }
    const content = await fs.readBytes(target, this.#exec.signal, maxBytes)
    const markRead = () => {
      // DSH's `read` refuses other encodings, which keeps the model from writing back a garbled copy.
      if (!isUtf8(content)) return undefined
      this.#ctx.emit('fs/observed', target, { kind: 'present', version: info.version }, this.#exec)
      return target.displayPath
    }
    return { target: 'file', path, content, markRead }
  }

  #resolve(fs: FileSystem, path: string): Promise<FsTarget> {
    return fs.resolve(path, { cwd: this.#cwd, signal: this.#exec.signal })
  }
}
