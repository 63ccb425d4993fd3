// The tool `context_lens_log`.
import type {} from '@deepseek-ai/dsh-fs'
import { defineTool, type ToolExecution } from '@deepseek-ai/dsh-tools'
import { cancellable } from '../../addon.ts'
import { textContent } from '../../dsh/message.ts'
import { workingDirectory } from '../../dsh/session.ts'
import type { LensRow } from '../settings.ts'
import { withOriginalKept } from './original.ts'

export function logTool(row: LensRow) {
  const words = row.addon.logToolWords()

  async function readFile(filePath: string, { agent, signal }: ToolExecution) {
    const fs = row.ctx.get('fs')
    if (!fs) throw new Error('this profile has no file system')
    const target = await fs.resolve(filePath, { cwd: workingDirectory(row.ctx, agent?.session), signal })
    return { log: await fs.readBytes(target, signal, words.maxFileBytes), path: target.displayPath }
  }

  return defineTool({
    name: 'context_lens_log',
    description: words.description,
    parameters: {
      filePath: { type: 'string', description: words.filePath },
      text: { type: 'string', description: words.text },
      log: { type: 'string', description: words.log },
      mode: { type: 'string', enum: ['raw', 'balanced', 'aggressive'] },
      maxLines: { type: 'number' },
      auto: { type: 'boolean', description: words.auto },
      command: { type: 'string', description: words.command },
    },
    output: { schema: { type: 'string' }, render: (_args, text) => textContent(text) },
    async execute({ filePath, text, log, ...options }, exec) {
      const pasted = text || (log ?? text)
      const input = filePath
        ? await readFile(filePath, exec)
        : { log: pasted === undefined ? undefined : Buffer.from(pasted) }
      const shortened = await cancellable(exec.signal, (cancellation) =>
        row.addon.runLogTool({ ...options, ...input }, row.settings.get(), cancellation),
      )
      const result = await withOriginalKept(row, exec, shortened, pasted ?? '')
      const [before, after] = [input.log?.length ?? 0, Buffer.byteLength(result)]
      if (after < before) row.addon.recordSaving(before, after)
      return result
    },
  })
}
