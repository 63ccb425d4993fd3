// Each session's focus. A result that changes it carries it in the session's log, so it survives resume.
import type { Session } from '@deepseek-ai/dsh-session'
import type { SkeletonFocus } from '../../addon.ts'
import { nestedCall } from '../../dsh/nested-calls.ts'
import { allEvents } from '../../dsh/session.ts'
import type { Files } from './files.ts'

export const TOOL = 'context_lens_code'

const focuses = new WeakMap<Session, SkeletonFocus>()

export async function focusOf(session: Session | undefined, files: Files): Promise<SkeletonFocus> {
  if (!session) return resolved([], files)
  const focus = focuses.get(session) ?? (await logged(session, files))
  focuses.set(session, focus)
  return focus
}

export async function setFocus(session: Session | undefined, paths: string[], files: Files) {
  const focus = await resolved(paths, files)
  if (session) focuses.set(session, focus)
  return focus
}

async function resolved(paths: string[], files: Files): Promise<SkeletonFocus> {
  const absolute = await Promise.all(paths.map((path) => files.absolute(path)))
  return { directory: await files.absolute('.'), paths: [...new Set(absolute)] }
}

async function logged(session: Session, files: Files): Promise<SkeletonFocus> {
  for (const event of allEvents(session).toReversed()) {
    if (event.type === 'tool/result') {
      const focus = (event.data.meta as { tackFocus?: Partial<SkeletonFocus> } | undefined)?.tackFocus
      if (focus) return { directory: String(focus.directory), paths: texts(focus.paths) }
    }
    // A call from `run_code` logs only its arguments.
    const call = nestedCall(event)
    if (call?.name !== TOOL || call.isError) continue
    const { action, paths } = call.arguments as { action?: string; paths?: unknown }
    if (action === 'focus') return resolved(texts(paths), files)
    if (action === 'clear_focus') break
  }
  return resolved([], files)
}

function texts(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === 'string' && item.trim()) : []
}
