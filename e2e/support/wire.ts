// The two wire APIs: chat completions on the older host, messages on the newer.

export interface Call {
  name: string
  args: object
}

/** A final answer, or tool calls. */
export type Reply = string | Call[]

export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool'
  text: string
}

/** Either API's request as one flat list. Each tool result, and each user text block, is a message of its own. */
export function messagesOf(body): Message[] {
  const blocks = (content) =>
    typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? [])
  const textOf = (content) =>
    blocks(content)
      .map((block) => block.text ?? '')
      .join('')
  const system = body.system ? [{ role: 'system', content: body.system }] : []
  return [...system, ...body.messages].flatMap(({ role, content }) => {
    if (role !== 'user') return [{ role, text: textOf(content) }]
    return blocks(content).map((block) =>
      block.type === 'tool_result'
        ? { role: 'tool', text: textOf(block.content) }
        : { role, text: block.text ?? '' },
    )
  })
}

/** The server-sent events that carry `reply`. */
export function streamOf(path: string, reply: Reply, id: string, inputTokens: number): string {
  return (path.endsWith('/messages') ? messagesStream : chatStream)(reply, id, inputTokens)
}

function messagesStream(reply: Reply, id: string, inputTokens: number): string {
  let stream = ''
  const send = (type: string, fields = {}) => {
    stream += `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`
  }
  const sendBlock = (index: number, opening: object, delta: object) => {
    send('content_block_start', { index, content_block: opening })
    send('content_block_delta', { index, delta })
    send('content_block_stop', { index })
  }
  const usage = { input_tokens: inputTokens, output_tokens: 1 }
  send('message_start', { message: { id, type: 'message', role: 'assistant', content: [], usage } })
  if (typeof reply === 'string') {
    sendBlock(0, { type: 'text', text: '' }, { type: 'text_delta', text: reply })
  } else {
    for (const [index, { name, args }] of reply.entries()) {
      const opening = { type: 'tool_use', id: `${id}_${index}`, name, input: {} }
      sendBlock(index, opening, { type: 'input_json_delta', partial_json: JSON.stringify(args) })
    }
  }
  send('message_delta', {
    delta: { stop_reason: typeof reply === 'string' ? 'end_turn' : 'tool_use' },
    usage,
  })
  send('message_stop')
  return stream
}

function chatStream(reply: Reply, id: string, inputTokens: number): string {
  const choice =
    typeof reply === 'string'
      ? { delta: { content: reply }, finish_reason: 'stop' }
      : {
          delta: {
            tool_calls: reply.map(({ name, args }, index) => ({
              index,
              id: `${id}_${index}`,
              type: 'function',
              function: { name, arguments: JSON.stringify(args) },
            })),
          },
          finish_reason: 'tool_calls',
        }
  const chunk = {
    choices: [{ index: 0, ...choice }],
    usage: { prompt_tokens: inputTokens, completion_tokens: 1 },
  }
  return `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`
}
