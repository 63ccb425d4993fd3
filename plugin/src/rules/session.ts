// Carries one session's progress to the addon, and its answer back.
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import { cancellable, type RulesProgress, type RulesSession, type StatusSection } from '../addon.ts'
import { instructionSources, VisibleInstructions } from '../dsh/instructions.ts'
import { contextMessage } from '../dsh/message.ts'
import { workingDirectory } from '../dsh/session.ts'
import { loggedTouches } from '../dsh/touches.ts'
import { placeOf, type RulesRow } from './settings.ts'

export class SessionRules {
  readonly #row: RulesRow
  readonly #session: Session
  readonly #native: RulesSession
  readonly #visible: VisibleInstructions
  /** Touched files that the addon has not been told of. */
  readonly #touched = new Set<string>()
  #replay: Promise<void> | undefined
  #catalogVersion = 0
  /** The versions under which the addon last had nothing to say. */
  #quietAt: string | undefined

  constructor(row: RulesRow, session: Session) {
    this.#row = row
    this.#session = session
    this.#native = new row.addon.RulesSession()
    this.#visible = new VisibleInstructions(session)
  }

  touch(path: string): void {
    this.#touched.add(path)
  }

  /** Looks at the disk. Gives the directory, and the version of its skills. */
  async refresh(signal?: AbortSignal): Promise<{ cwd: string; skills: string }> {
    const cwd = workingDirectory(this.#row.ctx, this.#session)
    const place = placeOf(this.#row, cwd)
    const { rules, skills, hasRules } = await cancellable(signal, (stop) => this.#native.refresh(place, stop))
    this.#catalogVersion = rules
    if (hasRules) {
      this.#replay ??= this.#replayLog()
      await this.#replay
    }
    return { cwd, skills }
  }

  /** What to add to a step that already brings `entering`. Call `refresh` first. */
  async nextMessage(entering: readonly UserMessage[], signal: AbortSignal): Promise<UserMessage | undefined> {
    const progress = this.#progress(entering)
    const versions = `${this.#catalogVersion} ${this.#visible.generation} ${progress.sources.length}`
    if (progress.touched.length === 0 && versions === this.#quietAt) return undefined
    this.#quietAt = undefined
    const injection = await cancellable(signal, (stop) => this.#native.nextInjection(progress, stop))
    for (const path of progress.touched) this.#touched.delete(path)
    if (injection) return contextMessage(injection.text, JSON.parse(injection.source))
    this.#quietAt = versions
    return undefined
  }

  async explain(input: string, signal: AbortSignal): Promise<string> {
    await this.refresh(signal)
    return cancellable(signal, (stop) => this.#native.explain(this.#progress(), input, stop))
  }

  async status(): Promise<StatusSection> {
    await this.refresh()
    return this.#native.status(this.#progress())
  }

  #progress(entering: readonly UserMessage[] = []): RulesProgress {
    const [visible, coming] = [this.#visible.sources(), instructionSources(entering)]
    return { touched: [...this.#touched], sources: coming.length > 0 ? [...visible, ...coming] : visible }
  }

  /** A resumed or forked session has touched files before we met it. */
  async #replayLog(): Promise<void> {
    await this.#row.attempt('reading the session log', undefined, async () => {
      for await (const path of loggedTouches(this.#row.ctx, this.#session)) this.touch(path)
    })
  }
}
