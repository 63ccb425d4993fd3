// The tool `context_lens_code`.
import { defineTool } from '@deepseek-ai/dsh-tools'
import { cancellable } from '../../addon.ts'
import { textContent } from '../../dsh/message.ts'
import type { LensRow } from '../settings.ts'
import { Files, type Input } from './files.ts'
import { focusOf, setFocus, TOOL } from './focus.ts'

export function startSkeletons(row: LensRow): void {
  const { addon, ctx } = row
  const { description, maxFileBytes } = addon.skeletonTool()

  async function input(files: Files, code?: string, filePath?: string): Promise<Input> {
    if (code?.trim())
      return { target: 'code', content: Buffer.from(code), ...(filePath && { path: filePath }) }
    return filePath?.trim() ? files.open(filePath, maxFileBytes) : { target: 'nothing' }
  }

  row.tool(
    defineTool({
      name: TOOL,
      description,
      parameters: {
        action: { type: 'string', enum: ['skeleton', 'focus', 'get_focus', 'clear_focus'] },
        filePath: { type: 'string' },
        code: { type: 'string' },
        language: { type: 'string' },
        maxDepth: { type: 'number' },
        symbol: { type: 'string' },
        paths: { type: 'array', items: { type: 'string' } },
        // Accepted and ignored: focus always belongs to the session that calls.
        sessionId: { type: 'string' },
      },
      output: {
        schema: {
          type: 'object',
          additionalProperties: false,
          properties: {
            text: { type: 'string', required: true },
            focus: { type: 'json' },
            read: { type: 'string' },
          },
        },
        render: (_, { text }) => textContent(text),
        presentationMeta: (_, { focus, read }) => ({
          ...(focus && { tackFocus: focus }),
          ...(read && { tackRead: read }),
        }),
      },
      isConcurrencySafe: ({ action }) => action !== 'focus' && action !== 'clear_focus',
      async execute({ action = 'skeleton', ...args }, exec) {
        const session = exec.agent?.session
        const files = new Files(ctx, exec)
        const directory = await files.absolute('.')
        if (action === 'focus' || action === 'clear_focus') {
          const paths = action === 'focus' ? addon.skeletonFocusPaths(args.paths ?? []) : []
          const focus = await setFocus(session, paths, files)
          return { text: await addon.skeletonFocusText(focus, directory), focus: { ...focus } }
        }
        const focus = await focusOf(session, files)
        if (action === 'get_focus') return { text: await addon.skeletonFocusText(focus, directory) }
        const { markRead, ...source } = await input(files, args.code, pathOf(args))
        const request = {
          ...source,
          ...(args.language?.trim() && { language: args.language }),
          ...(args.symbol?.trim() && { symbol: args.symbol }),
          maxDepth: args.maxDepth ?? row.settings.get().astSkeletonMaxDepth,
          directory,
          focus,
        }
        const answer = await cancellable(exec.signal, (cancellation) => addon.skeleton(request, cancellation))
        const read = answer.quotesFile && markRead?.()
        return { text: answer.text, ...(read && { read }) }
      },
    }),
  )
}

/** Models also give one file as `paths`, and a bare symbol, which is then looked for everywhere. */
function pathOf(args: { filePath?: string; paths?: string[]; symbol?: string; code?: string }) {
  if (args.filePath?.trim() || args.code?.trim()) return args.filePath
  if (args.paths?.length) return args.paths.length === 1 ? args.paths[0] : undefined
  return args.symbol?.trim() ? '.' : undefined
}
