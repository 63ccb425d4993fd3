import type { Context } from '@deepseek-ai/cordis'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'

interface NewerSession {
  snapshotEvents?(): readonly SessionEvent[]
  eventAt?(seq: number): SessionEvent | undefined
}

/** The directory that the session's relative paths start from. On the newer host it can change. */
export function workingDirectory(ctx: Context, session: Session | undefined): string {
  if (!session) return process.cwd()
  const service = ctx.get('workingDirectory') as { get(session: Session): string } | undefined
  return service?.get(session) ?? session.header.cwd ?? process.cwd()
}

/** The directory that the session moved to, if that is what `event` records. */
export function movedTo(event: SessionEvent): string | undefined {
  const type: string = event.type
  return type === 'working-directory/change' ? (event.data as { cwd?: string }).cwd : undefined
}

/** The session's whole log, compacted events included. */
export function allEvents(session: Session): readonly SessionEvent[] {
  return (session as NewerSession).snapshotEvents?.() ?? session.events
}

export function eventAt(session: Session, seq: number): SessionEvent | undefined {
  const newer = session as NewerSession
  return newer.eventAt ? newer.eventAt(seq) : session.events[seq]
}
