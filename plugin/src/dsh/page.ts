// What the host knows of the page that is asking.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionId } from '@deepseek-ai/dsh-session'

/** The agent of a session that the page has open. The newer host shows a stored session without resuming it. */
export async function agentOfPage(ctx: Context, sessionId: string | undefined): Promise<Agent | undefined> {
  if (!sessionId) return undefined
  const controller = ctx.get('sessionController') as
    | { resolveAgent(id: string): Promise<unknown> }
    | undefined
  await controller?.resolveAgent(sessionId)
  return ctx.get('agents')?.get(sessionId as SessionId)
}

/** Whether the page can open the system's own dialog to choose a directory. */
export function hasNativePicker(ctx: Context): boolean {
  const picker = ctx.get('directoryPicker') as { capability(): { kind: string } } | undefined
  return picker?.capability().kind === 'native'
}
