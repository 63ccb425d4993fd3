// Writes Claude Code transcripts for the tests, the demo and the benchmark.
import { randomUUID } from 'node:crypto'

export class Transcript {
  readonly id: string
  readonly cwd: string
  readonly lines: string[] = []
  /** The record that the next one follows. Set it back to rewind. */
  leaf: string | null = null
  #time: number

  constructor(cwd: string, { id = randomUUID(), start = '2026-06-01T09:00:00Z' } = {}) {
    this.id = id
    this.cwd = cwd
    this.#time = Date.parse(start)
  }

  /** Its path below the home folder. */
  get path(): string {
    return `.claude/projects/${this.cwd.replace(/[^A-Za-z0-9]/g, '-').slice(-100)}/${this.id}.jsonl`
  }

  get files(): Record<string, string> {
    return { [this.path]: `${this.lines.join('\n')}\n` }
  }

  note(type: string, fields: object): this {
    this.lines.push(JSON.stringify({ type, ...fields, sessionId: this.id }))
    return this
  }

  title(aiTitle: string): this {
    return this.note('ai-title', { aiTitle })
  }

  user(content: string | object[], fields: object = {}): this {
    return this.#chain('user', { message: { role: 'user', content }, ...fields })
  }

  reply(text: string, fields: object = {}): this {
    return this.#assistant({ type: 'text', text }, fields)
  }

  /** A call and its result. A string for `detail` marks a failure, as it does in Claude Code. */
  call(name: string, input: object, output = 'Done.', detail: object | string = {}): this {
    const id = `toolu_${randomUUID()}`
    const failed = typeof detail === 'string' && { is_error: true }
    this.#assistant({ type: 'tool_use', id, name, input })
    return this.user([{ tool_use_id: id, type: 'tool_result', content: output, ...failed }], {
      toolUseResult: detail,
    })
  }

  #assistant(block: object, fields: object = {}): this {
    const usage = {
      input_tokens: 4,
      cache_read_input_tokens: 81_920,
      output_tokens: 210,
      service_tier: 'standard',
    }
    const message = {
      model: 'claude-sonnet-4-5',
      id: `msg_${randomUUID()}`,
      type: 'message',
      role: 'assistant',
    }
    return this.#chain('assistant', { message: { ...message, content: [block], usage }, ...fields })
  }

  #chain(type: string, fields: object): this {
    const [parentUuid, uuid] = [this.leaf, randomUUID()]
    this.leaf = uuid
    this.#time += 4000
    const timestamp = new Date(this.#time).toISOString()
    const context = {
      userType: 'external',
      cwd: this.cwd,
      sessionId: this.id,
      version: '2.1.0',
      gitBranch: 'main',
    }
    this.lines.push(
      JSON.stringify({ parentUuid, isSidechain: false, type, ...fields, uuid, timestamp, ...context }),
    )
    return this
  }
}

/** A small Codex rollout, by its path below the home folder. */
export function rollout(id: string, cwd: string, prompt: string): Record<string, string> {
  const line = (type: string, payload: object) =>
    JSON.stringify({ timestamp: '2026-05-30T10:00:00.000Z', type, payload })
  const lines = [
    line('session_meta', { id, cwd }),
    line('event_msg', { type: 'user_message', message: prompt }),
    line('event_msg', { type: 'agent_message', message: 'That is done.' }),
    line('event_msg', { type: 'task_complete' }),
  ]
  return { [`.codex/sessions/2026/05/30/rollout-2026-05-30T10-00-00-${id}.jsonl`]: `${lines.join('\n')}\n` }
}
