// Runs what the Rust flow asks for, within its time, and keeps workers warm between edits.
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type { FormatInvocation, FormatOutput } from '../addon.ts'
import { messageOf } from '../errors.ts'
import { ConfinedProcess } from './confined-process.ts'
import type { FormatRow } from './settings.ts'

const IDLE_MS = 120_000
const MAX_IDLE_WORKERS = 4
const MAX_TIMER_MS = 2 ** 31 - 1

interface IdleWorker {
  key: string
  worker: ConfinedProcess
  timer: NodeJS.Timeout
}

export class Processes {
  readonly #row: FormatRow
  /** Oldest first. A worker leaves the list while it works, so it serves one edit at a time. */
  readonly #idle = new Set<IdleWorker>()
  #closed = false

  constructor(row: FormatRow) {
    this.#row = row
  }

  /** Throws only if `signal` aborts. */
  async run(
    run: FormatInvocation,
    policy: SandboxExecutionPolicy,
    signal?: AbortSignal,
  ): Promise<FormatOutput> {
    signal?.throwIfAborted()
    // Confinement is fixed at the start, and the user can change the mode.
    const key = JSON.stringify([policy.mode, policy.workspaceRoot, run.cwd, run.argv])
    let process = run.lifetime === 'once' ? undefined : this.#takeWorker(key, run.lifetime === 'fresh')
    try {
      process ??= await this.#start(run, policy)
    } catch (error) {
      return { kind: 'not-started', reason: messageOf(error) }
    }
    const answer = run.lifetime === 'once' ? process.finish(run.input) : process.ask(run.input)
    const output = await within(run.timeoutMs, signal, answer)
    if (!output) process.stop()
    else if (run.lifetime !== 'once') this.#keepWorker(key, process)
    signal?.throwIfAborted()
    return output ?? { kind: 'timed-out' }
  }

  close(): void {
    this.#closed = true
    for (const idle of this.#idle) this.#remove(idle).stop()
  }

  async #start(run: FormatInvocation, policy: SandboxExecutionPolicy): Promise<ConfinedProcess> {
    const { name, lifetime } = run
    const process = await ConfinedProcess.start(this.#row, run, policy)
    if (lifetime !== 'once')
      process.onDeath(() =>
        this.#row.fault(`the ${name} worker`, 'it was killed or crashed; another takes its place'),
      )
    return process
  }

  #takeWorker(key: string, mustBeFresh: boolean): ConfinedProcess | undefined {
    for (const idle of this.#idle) {
      if (idle.key !== key) continue
      const worker = this.#remove(idle)
      if (!mustBeFresh && worker.isRunning) return worker
      worker.stop()
    }
    return undefined
  }

  #keepWorker(key: string, worker: ConfinedProcess): void {
    const idle: IdleWorker = {
      key,
      worker,
      timer: setTimeout(() => this.#remove(idle).stop(), IDLE_MS).unref(),
    }
    this.#idle.add(idle)
    for (const oldest of this.#idle) {
      if (this.#closed || this.#idle.size > MAX_IDLE_WORKERS) this.#remove(oldest).stop()
    }
  }

  #remove(idle: IdleWorker): ConfinedProcess {
    clearTimeout(idle.timer)
    this.#idle.delete(idle)
    return idle.worker
  }
}

/** `undefined` if time runs out or `signal` aborts first. */
async function within<T>(
  ms: number,
  signal: AbortSignal | undefined,
  work: Promise<T>,
): Promise<T | undefined> {
  const { promise: givenUp, resolve } = Promise.withResolvers<undefined>()
  const giveUp = () => resolve(undefined)
  const timer = setTimeout(giveUp, signal?.aborted ? 0 : Math.min(ms, MAX_TIMER_MS))
  signal?.addEventListener('abort', giveUp)
  try {
    return await Promise.race([work, givenUp])
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', giveUp)
  }
}
