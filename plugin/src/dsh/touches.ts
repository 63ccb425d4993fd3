// The files that a session has read, written or edited. A call that failed touches nothing.
import { resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-fs'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { nestedCall } from './nested-calls.ts'
import { allEvents } from './session.ts'

const FILE_TOOLS = new Set(['read', 'read_image', 'write', 'edit', 'str_replace_editor', 'context_lens_code'])
const SLICE_MS = 1

/** The fields that we read from either host's events. */
interface LoggedEvent {
  type: string
  data: {
    cwd?: string
    callId?: string
    name?: string
    arguments?: unknown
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
      if (session && observation.kind === 'present') listener(session, target.displayPath)
    } catch (error) {
      onError(error)
    }
  })
}

/** The same from the log, because DSH does not replay its events. A long log is read in slices. */
export async function* loggedTouches(session: Session): AsyncGenerator<string> {
  const calls = new Map<string | undefined, unknown>()
  let cwd = session.header.cwd ?? process.cwd()
  let sliceEnd = performance.now() + SLICE_MS
  for (const event of allEvents(session)) {
    const { type, data } = event as LoggedEvent
    const nested = nestedCall(event)
    let path: string | undefined
    if (type === 'working-directory/change') {
      cwd = data.cwd ?? cwd
    } else if (type === 'tool/call' && FILE_TOOLS.has(data.name ?? '')) {
      calls.set(data.callId, data.arguments)
    } else if (type === 'tool/result' && data.message) {
      const { source, isError, content } = data.message
      if (!isError && !content[0]?.isError) path = pathIn(calls.get(source.callId))
      calls.delete(source.callId)
    } else if (nested && FILE_TOOLS.has(nested.name) && !nested.isError) {
      path = pathIn(nested.arguments)
    }
    if (path) yield resolve(cwd, path)
    if (performance.now() > sliceEnd) {
      await setImmediate()
      sliceEnd = performance.now() + SLICE_MS
    }
  }
}

function pathIn(args: unknown): string | undefined {
  try {
    const parsed = typeof args === 'string' ? JSON.parse(args) : args
    // The lens counts as a read when it quotes a symbol, and not when it outlines a file.
    const path = parsed?.symbol ? parsed.filePath : (parsed?.file_path ?? parsed?.path)
    return typeof path === 'string' ? path : undefined
  } catch {
    return undefined
  }
}
