// The file service, as one session sees it.
import type { Context } from '@deepseek-ai/cordis'
import type { FileSystem, FsTarget } from '@deepseek-ai/dsh-fs'
import type { Session } from '@deepseek-ai/dsh-session'
import type { SkeletonRequest } from '../../addon.ts'
import { isOnLocalDisk } from '../../dsh/local-files.ts'
import { workingDirectory } from '../../dsh/session.ts'

export type Input = Pick<SkeletonRequest, 'target' | 'path' | 'content'>

export class Files {
  readonly #fs: FileSystem | undefined
  readonly #cwd: string
  readonly #signal: AbortSignal

  constructor(ctx: Context, session: Session | undefined, signal: AbortSignal) {
    this.#fs = ctx.get('fs')
    this.#cwd = workingDirectory(ctx, session)
    this.#signal = signal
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
    const info = await fs.stat(target, this.#signal)
    if (info?.type === 'directory') return { target: isOnLocalDisk(fs, path) ? 'directory' : 'remote', path }
    if (info?.type !== 'file') return { target: info ? 'other' : 'missing', path }
    if ((info.size ?? 0) > maxBytes) return { target: 'large', path }
    return { target: 'file', path, content: await fs.readBytes(target, this.#signal, maxBytes) }
  }

  #resolve(fs: FileSystem, path: string): Promise<FsTarget> {
    return fs.resolve(path, { cwd: this.#cwd, signal: this.#signal })
  }
}
