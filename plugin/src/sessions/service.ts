// What the tools, `/import` and the web picker all call. A bad request rejects with a message for the user.
import {
  cancellable,
  type SessionHandoff,
  type SessionList,
  type SessionQuery,
  type SessionScope,
} from '../addon.ts'
import { contextMessage } from '../dsh/message.ts'
import { sessionCreator } from '../dsh/new-session.ts'
import { messageOf } from '../errors.ts'
import type { SessionsRow } from './settings.ts'

/** Where a relative path in a request starts. */
interface From {
  cwd?: string
}

interface ImportRequest extends From {
  /** An id, the start of one, or a transcript's path. Without it, the latest session. */
  sessionId?: string
  format?: 'seed' | 'markdown'
}

type ImportResult = { created: true; sessionId: string } | { created: false; reason: string }

/** Other agents' sessions, newest first, and how many more there are. */
export async function listSessions(
  row: SessionsRow,
  { cwd, ...query }: SessionQuery & From,
  signal?: AbortSignal,
): Promise<SessionList> {
  const list = await cancellable(signal, (cancellation) =>
    row.addon.listSessions(scopeOf(row, cwd), query, cancellation),
  )
  for (const warning of list.warnings) row.addon.recordFault(row.id, warning)
  return list
}

/** A session's hand-off. Its `text` is exactly what an import sends. */
export function previewSession(
  row: SessionsRow,
  { cwd, ...request }: ImportRequest,
  signal?: AbortSignal,
): Promise<SessionHandoff> {
  const { maxBytes } = row.settings.get()
  return cancellable(signal, (cancellation) =>
    row.addon.sessionHandoff(scopeOf(row, cwd), { ...request, maxBytes }, cancellation),
  )
}

/** Continues a session in a new DSH session, in its own directory, whose agent reports on it. */
export async function startSession(
  row: SessionsRow,
  handoff: SessionHandoff,
  signal?: AbortSignal,
): Promise<ImportResult> {
  const { title, cwd = '', obstacle } = handoff
  if (obstacle) return { created: false, reason: obstacle }
  const create = sessionCreator(row.ctx)
  if (!create) return { created: false, reason: row.addon.sessionWording().noSessionApi }
  signal?.throwIfAborted()
  try {
    const { agent, rename } = await create(cwd)
    await row.attempt('naming the new session', signal, () => rename(title))
    agent.followup(handoffMessage(handoff))
    return { created: true, sessionId: agent.session.id }
  } catch (error) {
    row.fault('creating a session', error)
    return { created: false, reason: messageOf(error) }
  }
}

export function handoffMessage({ text, agent, id }: SessionHandoff) {
  return contextMessage(text, { kind: 'tack-sessions', agent, importedId: id })
}

export function scopeOf(row: SessionsRow, cwd = process.cwd()): SessionScope {
  return { agents: [...row.settings.get().agents], cwd }
}
