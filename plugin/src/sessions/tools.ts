import { defineTool } from '@deepseek-ai/dsh-tools'
import { isOnLocalDisk } from '../dsh/local-files.ts'
import { textContent } from '../dsh/message.ts'
import { workingDirectory } from '../dsh/session.ts'
import { listSessions, previewSession, scopeOf, startSession } from './service.ts'
import { AGENTS, type SessionsRow } from './settings.ts'

export function addTools(row: SessionsRow): void {
  const wording = row.addon.sessionWording()
  const output = {
    schema: { type: 'string' },
    render: (_: unknown, text: string) => textContent(text),
  } as const

  row.tool(
    defineTool({
      name: 'claude_session_list',
      description: wording.listTool,
      parameters: {
        agent: { type: 'string', enum: AGENTS },
        project: { type: 'string', description: wording.project },
        search: { type: 'string', description: wording.search },
        limit: { type: 'integer' },
      },
      output,
      async execute({ agent, project, search, limit }, exec) {
        const cwd = workingDirectory(row.ctx, exec.agent?.session)
        return (await listSessions(row, { agent, project, search, limit, cwd }, exec.signal)).text
      },
    }),
  )

  row.tool(
    defineTool({
      name: 'claude_session_import',
      description: wording.importTool,
      parameters: {
        sessionId: { type: 'string', description: wording.sessionId },
        format: { type: 'string', enum: ['seed', 'markdown'], description: wording.format },
        createSession: { type: 'boolean', description: wording.createSession },
      },
      output,
      async execute({ sessionId, format, createSession, ...others }, exec) {
        // A session named under another key, such as `id`, must not silently become the latest one.
        const [unknown] = Object.keys(others)
        if (unknown && !sessionId)
          throw new Error(`invalid arguments: "${unknown}" is unknown; use "sessionId"`)
        const cwd = workingDirectory(row.ctx, exec.agent?.session)
        const request = { sessionId: await resolved(row, sessionId ?? '', cwd, exec.signal), format, cwd }
        const handoff = await previewSession(row, request, exec.signal)
        if (!createSession) return handoff.record
        const result = await startSession(row, handoff, exec.signal)
        return result.created
          ? row.addon.sessionCreatedText(result.sessionId, handoff.title, handoff.cwd ?? '')
          : row.addon.sessionNotCreatedText(result.reason, handoff.record)
      },
    }),
  )
}

/** A path from the model goes through DSH's file service, and Rust reads it only if that is on this disk. */
async function resolved(
  row: SessionsRow,
  reference: string,
  cwd: string,
  signal: AbortSignal,
): Promise<string> {
  const typed = await row.addon.sessionPath(scopeOf(row, cwd), reference)
  if (!typed) return reference
  const fs = row.ctx.get('fs')
  if (fs) {
    const target = await fs.resolve(typed, { cwd, signal })
    await fs.stat(target, signal)
    const path = fs.processPath(target)
    if (isOnLocalDisk(fs, path)) return path
  }
  throw new Error(row.addon.sessionWording().notLocal)
}
