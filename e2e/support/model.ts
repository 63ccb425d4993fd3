// A scripted model on loopback. It records each request, so that tests assert on what the model received.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { type Call, type Message, messagesOf, streamOf } from './wire.ts'

type Answer = string | Call | Call[]
/** A final answer, a tool call, parallel calls, or a function that acts and then gives one of those. */
export type Step = Answer | ((request: Request) => Answer | Promise<Answer>)

export function call(name: string, args: object = {}): Call {
  const needsDescription = ['bash', 'pwsh', 'run_code'].includes(name)
  return { name, args: needsDescription ? { description: 'A scripted call', ...args } : args }
}

export function bash(command: string, args: object = {}): Call {
  return call('bash', { command, ...args })
}

export const read = (file_path: string) => call('read', { file_path })
export const write = (file_path: string, content: string) => call('write', { file_path, content })
export const edit = (file_path: string, old_string: string, new_string: string) =>
  call('edit', { file_path, old_string, new_string })

export class Request {
  readonly at = performance.now()
  readonly sessionId: string
  readonly bytes: number
  readonly body
  readonly messages: Message[]

  constructor(sessionId: string, json: string) {
    this.sessionId = sessionId
    this.bytes = Buffer.byteLength(json)
    this.body = JSON.parse(json)
    this.messages = messagesOf(this.body)
  }

  /** All that the model can read, tool schemas aside. */
  get text(): string {
    return this.messages.map((message) => message.text).join('\n')
  }

  /** What has arrived since the model last spoke. */
  get news(): Message[] {
    return this.messages.slice(this.messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  }

  /** The results of the model's last calls, in order. */
  get results(): string[] {
    return this.news.filter(({ role }) => role === 'tool').map((message) => message.text)
  }

  get tools(): string[] {
    return (this.body.tools ?? []).map((tool) => tool.name ?? tool.function.name)
  }
}

/** The requests of one turn. */
export class Turn {
  readonly requests: Request[]

  constructor(requests: Request[]) {
    this.requests = requests
  }

  /** The result of each call that the script made, in order. */
  get results(): string[] {
    return this.requests.slice(1).flatMap((request) => request.results)
  }

  get last(): Request {
    return this.requests.at(-1)
  }
}

export class Model {
  /** Every request but those for a compaction summary. */
  readonly requests: Request[] = []
  readonly #scripts = new Map<string | undefined, Step[]>()
  readonly #errors: unknown[] = []
  readonly #server = createServer((incoming, response) => {
    this.#answer(incoming).then(
      (stream) => response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream),
      (error) => {
        this.#errors.push(error)
        // DSH would retry a 5xx.
        response.writeHead(400).end()
      },
    )
  })

  static async start(): Promise<Model> {
    const model = new Model()
    await once(model.#server.listen(0, '127.0.0.1').unref(), 'listening')
    return model
  }

  get env() {
    return {
      DEEPSEEK_BASE_URL: `http://127.0.0.1:${this.#server.address().port}`,
      DEEPSEEK_API_KEY: 'scripted',
    }
  }

  /** The next steps of one session or, with no id, of any that has no script: a subagent, say. Then "Done." */
  script(steps: Step[], sessionId?: string): void {
    this.#scripts.set(sessionId, [...steps])
  }

  /** Throws what a step threw, such as a failed assertion. */
  rethrow(): void {
    if (this.#errors.length > 0) throw this.#errors.splice(0)[0]
  }

  close(): void {
    this.#server.close().closeAllConnections()
  }

  async #answer(incoming): Promise<string> {
    const request = new Request(incoming.headers['x-deepseek-harness-session-id'], await text(incoming))
    let step: Step = 'A scripted summary.'
    if (!incoming.headers['x-deepseek-harness-compact']) {
      this.requests.push(request)
      step = (this.#scripts.get(request.sessionId) ?? this.#scripts.get(undefined))?.shift() ?? 'Done.'
    }
    const answer = typeof step === 'function' ? await step(request) : step
    const reply = typeof answer === 'string' ? answer : [answer].flat()
    return streamOf(incoming.url, reply, `call_${randomUUID().slice(0, 8)}`, Math.ceil(request.bytes / 4))
  }
}
