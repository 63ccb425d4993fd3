// The instruction messages that the model can see: ours, and DSH's own for AGENTS.md.
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import { eventAt } from './session.ts'

/** The `source`, as JSON, of each message that lists instruction files. */
export function instructionSources(messages: readonly UserMessage[]): string[] {
  return messages.filter(({ source }) => 'changes' in source).map(({ source }) => JSON.stringify(source))
}

/** Follows a session's surface. Each call reads only what was added, unless history was rewritten. */
export class VisibleInstructions {
  /** Changes when compaction or pruning rewrites history. */
  generation = -1
  readonly #session: Session
  #sources: string[] = []
  #read = 0

  constructor(session: Session) {
    this.#session = session
  }

  /** Oldest first. */
  sources(): string[] {
    const { nodes, replaceGeneration } = this.#session.surface
    if (replaceGeneration !== this.generation) {
      this.generation = replaceGeneration
      this.#sources = []
      this.#read = 0
    }
    for (const seq of nodes.slice(this.#read)) {
      const event = eventAt(this.#session, seq)
      if (event?.type === 'user/message') this.#sources.push(...instructionSources([event.data]))
    }
    this.#read = nodes.length
    return this.#sources
  }
}
