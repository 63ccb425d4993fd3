// Each session's focus. A result that changes it carries it in the session's log, so it survives resume.
import type { Session } from '@deepseek-ai/dsh-session'
import type { SkeletonFocus } from '../../addon.ts'
import { nestedCall } from '../../dsh/nested-calls.ts'
import { allEvents, movedTo } from '../../dsh/session.ts'
import { conform, type Shape } from '../../loose.ts'
import type { Files } from './files.ts'

export const TOOL = 'context_lens_code'

const FOCUS_CALL: Shape = {
  properties: { action: { enum: ['focus', 'clear_focus'] }, paths: { items: { type: 'string' } } },
}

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
  const newestFirst = allEvents(session).toReversed()
  for (const [index, event] of newestFirst.entries()) {
    if (event.type === 'tool/result') {
      const focus = (event.data.meta as { tackFocus?: Partial<SkeletonFocus> } | undefined)?.tackFocus
      if (focus) return { directory: String(focus.directory), paths: texts(focus.paths) }
    }
    // A call from `run_code` logs only its arguments.
    const call = nestedCall(event)
    if (call?.name !== TOOL || call.isError) continue
    const { action, paths } = conform(call.arguments, FOCUS_CALL) as { action?: string; paths?: unknown }
    if (action === 'clear_focus') break
    if (action !== 'focus') continue
    const cwd = newestFirst.slice(index).map(movedTo).find(Boolean) ?? session.header.cwd
    return resolved(texts(paths), files.from(cwd))
  }
  return resolved([], files)
}

function texts(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === 'string' && item.trim()) : []
}
