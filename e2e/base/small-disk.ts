// A real file system that a test can fill: a tmpfs in the host's own mount namespace. Linux only.
import { rmSync, statfsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratch } from '../support/scratch.ts'

const MOUNT_AND_RUN = 'mount -t tmpfs -o size=32m tmpfs "$0" && exec "$@"'

export class SmallDisk {
  /** Where the host sees it. */
  readonly path = scratch()
  readonly wrapper = ['unshare', '--map-root-user', '--mount', 'sh', '-c', MOUNT_AND_RUN, this.path]
  #root: string

  /** Names the process that was started through `wrapper`. */
  attach(pid: number): void {
    this.#root = `/proc/${pid}/root`
  }

  /** Where the test sees one of the host's paths. */
  outside(path: string): string {
    return join(this.#root, path)
  }

  fill({ sparePages }: { sparePages: number }): void {
    const { bavail, bsize } = statfsSync(this.outside(this.path))
    writeFileSync(this.#filler, Buffer.alloc((bavail - sparePages) * bsize))
  }

  clear(): void {
    rmSync(this.#filler)
  }

  get #filler(): string {
    return this.outside(join(this.path, 'filler'))
  }
}
