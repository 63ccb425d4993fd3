// The newer host titles every message that starts a turn "Execution requested", unless it knows the source.
import type { PageContext } from './context.ts'
import { adjust, translate } from './slots.tsx'

const SLOT = { name: 'conversation.chat.node', key: 'turn-trigger', locale: 'chat' }

interface Props {
  node: { data: { source?: { kind?: unknown } } }
  t(key: string, values?: object): string
}

export function labelImportRow(ctx: PageContext): void {
  const relabel = (props: Props): Props => {
    if (props.node.data.source?.kind !== 'tack-sessions') return props
    const t: Props['t'] = (key, values) =>
      key === 'message.trigger.request' ? translate(ctx, 'chat.imported') : props.t(key, values)
    return { ...props, t }
  }
  ctx.inject(['uiConversation'], (scope) => adjust(scope, SLOT, relabel))
}
