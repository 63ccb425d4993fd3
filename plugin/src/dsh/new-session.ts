// A new session in a directory, made as the page makes one, so that it shows in the sidebar.
import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'

export interface NewSession {
  agent: Agent
  rename(title: string): Promise<unknown>
}

type SessionId = Agent['session']['id']

interface SessionApi {
  create(request: { workspaceId: string }): Promise<{ sessionId: SessionId }>
  rename(request: { sessionId: SessionId; title: string }): Promise<unknown>
}

type OlderMethod = <Value>(request: {
  rpcId: string
  payload: object
}) => Promise<{ result: { ok: true; value: Value } | { ok: false; error: { message: string } } }>

interface WorkspaceRegistry {
  create(path: string): Promise<{ id: string }>
}

/** The way to create a session, in a profile that has one. The headless profile does not. */
export function sessionCreator(ctx: Context): ((cwd: string) => Promise<NewSession>) | undefined {
  const workspaces = ctx.get('workspaceRegistry') as WorkspaceRegistry | undefined
  const api = (ctx.get('sessionController') as SessionApi | undefined) ?? olderApi(ctx)
  if (!workspaces || !api) return undefined
  return async (cwd) => {
    const { sessionId } = await api.create({ workspaceId: (await workspaces.create(cwd)).id })
    const agent = ctx.get('agents')?.get(sessionId)
    if (!agent) throw new Error(`DSH did not start the session ${sessionId}`)
    return { agent, rename: (title) => api.rename({ sessionId, title }) }
  }
}

function olderApi(ctx: Context): SessionApi | undefined {
  const proxy = ctx.get('apiProxy') as { sessions: Record<keyof SessionApi, OlderMethod> } | undefined
  if (!proxy) return undefined
  const call = async <Value>(method: keyof SessionApi, payload: object) => {
    const { result } = await proxy.sessions[method]<Value>({ rpcId: randomUUID(), payload })
    if (!result.ok) throw new Error(result.error.message)
    return result.value
  }
  return { create: (request) => call('create', request), rename: (request) => call('rename', request) }
}
