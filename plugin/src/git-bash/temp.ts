// The folder that is one session's `/tmp`.
import { randomUUID } from 'node:crypto'
import { mkdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { ConfinedArgv, SandboxPolicy } from '@deepseek-ai/dsh-sandbox'
import { privateTemp } from '../dsh/shell.ts'

export class SessionTemp {
  readonly #own = join(tmpdir(), `dsh-tack-${randomUUID().slice(0, 13)}`)
  #sandboxed: string | undefined

  /** Once the sandbox has given the session a folder, it serves every mode: an escalated retry needs the same files. */
  get path(): string {
    return this.#sandboxed ?? this.#own
  }

  follow(policy: SandboxPolicy, confined: ConfinedArgv): void {
    this.#sandboxed = privateTemp(policy, confined) ?? this.#sandboxed
  }

  async create(): Promise<void> {
    if (!this.#sandboxed) await mkdir(this.#own, { recursive: true })
  }

  async remove(): Promise<void> {
    // A server that the session left running may hold a file open. Windows clears its temp folder in time.
    await rm(this.#own, { recursive: true, force: true }).catch(() => {})
  }
}
