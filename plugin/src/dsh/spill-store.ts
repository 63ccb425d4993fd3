import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-spill'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'

/** Saves a call's text where the model can `read` it, and returns the path. Throws if it cannot. */
export async function saveText(ctx: Context, exec: ToolExecution, content: string): Promise<string> {
  const store = ctx.get('spillStore')
  if (!store || !exec.agent) throw new Error('this profile has no spill store for the original')
  // Only the newer host knows `kind`, and it needs it.
  const source = { kind: 'tool', toolName: exec.name, callId: exec.callId, label: 'original' }
  const owner = { sessionId: exec.agent.session.header.id }
  return (await store.saveText({ owner, source, suggestedName: `${exec.name}.log`, content })).locator
}
