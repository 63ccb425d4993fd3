// The files that a session has read, written or edited. A call that failed touches nothing.
import { setImmediate } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { FileSystem, FsTarget } from '@deepseek-ai/dsh-fs'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { nestedCall } from './nested-calls.ts'
import { allEvents, movedTo } from './session.ts'

const FILE_TOOLS = new Set(['read', 'read_image', 'write', 'edit', 'str_replace_editor'])
const LENS = 'context_lens_code'
const SLICE_MS = 1

/** The fields that we read from either host's events. */
interface LoggedEvent {
  type: string
  data: {
    callId?: string
    name?: string
    arguments?: unknown
    meta?: { tackRead?: string }
    /** The newer host marks an error on the message, the older on its first block. */
    message?: { source: { callId?: string }; isError?: boolean; content: { isError?: boolean }[] }
  }
}

export function onFileTouched(
  ctx: Context,
  listener: (session: Session, path: string) => void,
  onError: (error: unknown) => void,
): void {
  ctx.on('fs/observed', (target, observation, actor) => {
    try {
      const session = (actor as ToolExecution | undefined)?.agent?.session
      if (!session || observation.kind !== 'present') return
      for (const path of namesOf(ctx.get('fs'), target)) listener(session, path)
    } catch (error) {
      onError(error)
    }
  })
}

/** The same from the log, because DSH does not replay its events. */
export async function* loggedTouches(ctx: Context, session: Session): AsyncGenerator<string> {
  const fs = ctx.get('fs')
  if (!fs) return
  const seen = new Set<string>()
  for await (const { cwd, path } of loggedPaths(session)) {
    const key = `${cwd}\0${path}`
    if (seen.has(key)) continue
    seen.add(key)
    // A path that no longer resolves must not cost the others.
    const target = await fs.resolve(path, { cwd }).catch(() => undefined)
    if (target) yield* namesOf(fs, target)
  }
}

/** A file that was reached through a link has two names, and a rule may speak of either. */
function namesOf(fs: FileSystem | undefined, target: FsTarget): string[] {
  return fs ? [target.displayPath, fs.processPath(target)] : [target.displayPath]
}

/** A long log is read in slices. */
async function* loggedPaths(session: Session): AsyncGenerator<{ cwd: string; path: string }> {
  const calls = new Map<string | undefined, unknown>()
  let cwd = session.header.cwd ?? process.cwd()
  let sliceEnd = performance.now() + SLICE_MS
  for (const event of allEvents(session)) {
    const { type, data } = event as LoggedEvent
    const nested = nestedCall(event)
    let path: string | undefined
    cwd = movedTo(event) ?? cwd
    if (type === 'tool/call' && FILE_TOOLS.has(data.name ?? '')) {
      calls.set(data.callId, data.arguments)
    } else if (type === 'tool/result' && data.message) {
      const { source, isError, content } = data.message
      if (!isError && !content[0]?.isError) path = data.meta?.tackRead ?? pathIn(calls.get(source.callId))
      calls.delete(source.callId)
    } else if (nested && !nested.isError) {
      if (FILE_TOOLS.has(nested.name)) path = pathIn(nested.arguments)
      else if (nested.name === LENS) path = quotedFile(nested.arguments)
    }
    if (path) yield { cwd, path }
    if (performance.now() > sliceEnd) {
      await setImmediate()
      sliceEnd = performance.now() + SLICE_MS
    }
  }
}

function pathIn(args: unknown): string | undefined {
  try {
    const parsed = typeof args === 'string' ? JSON.parse(args) : args
    const path = parsed?.file_path ?? parsed?.path
    return typeof path === 'string' ? path : undefined
  } catch {
    return undefined
  }
}

/** A lens call from `run_code` logs only its arguments. A symbol from a file is a read, and an outline is not. */
function quotedFile(args: unknown): string | undefined {
  const { symbol, code, filePath, file_path } = args as Record<string, string | undefined>
  return symbol && !code ? (filePath ?? file_path) : undefined
}
