// The older host draws each injected message as a labelled row. The newer one leaves them out of the chat.
import type { ComponentType } from 'react'
import { type PageContext, service } from './context.ts'
import { guarded, mount } from './slots.tsx'

const KIND = 'tack-rules'

/** A stored message of ours. It may come from any release, so nothing in it is certain. */
export interface Injection {
  source: { kind?: unknown; changes?: unknown }
  content: unknown
}

interface LoggedEvent {
  type: string
  seq: number
  surfaceOp?: unknown
  data: Injection & { id: string }
}

interface NodeContext {
  key: string
  id: string
  state?: LoggedEvent
  start?: { location: object }
}

const definition = {
  kind: KIND,
  target: 'chat',
  match: ({ type, surfaceOp, data }: LoggedEvent) =>
    type === 'user/message' && surfaceOp === 'append' && data?.source?.kind === KIND
      ? { id: String(data.id), role: 'start' }
      : null,
  start: (_: NodeContext, { event }: { event: LoggedEvent }) => event,
  update: ({ state }: NodeContext) => state,
  buildViewNode: ({ key, id, state, start }: NodeContext) =>
    state
      ? {
          key,
          id,
          kind: KIND,
          target: 'chat',
          anchorSeq: state.seq,
          location: start?.location ?? { kind: 'unresolved' },
          visibility: 'visible',
          data: state.data,
        }
      : null,
}

export function mountRulesRow(ctx: PageContext, Row: ComponentType<Injection>): void {
  const start = (scope: PageContext) => {
    mount(scope, { name: 'conversation.chat.node', key: KIND }, ({ node }: { node: { data: Injection } }) => (
      <Row source={node.data.source} content={node.data.content} />
    ))
    service<{ events: { register(definition: object): void } }>(scope, 'uiConversation').events.register(
      definition,
    )
  }
  ctx.inject(['uiConversation'], (scope) => guarded(() => start(scope)))
}
