// Shortens the result of a test, build, lint or install run before the model sees it.
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { cancellable } from '../../addon.ts'
import { textContent } from '../../dsh/message.ts'
import { shellRead } from '../../dsh/shell-output.ts'
import type { LensRow } from '../settings.ts'
import { withOriginalKept } from './original.ts'

export function shortenShellResults(row: LensRow): void {
  // How far each running job has been read, by session.
  const sessions = new WeakMap<object, Map<string, string[] | undefined>>()

  function bookmarksOf({ agent }: ToolExecution) {
    const jobs = (agent && sessions.get(agent.session)) ?? new Map<string, string[] | undefined>()
    if (agent) sessions.set(agent.session, jobs)
    return jobs
  }

  async function shorten(exec: ToolExecution, value: unknown, [block, ...others]: readonly ContentBlock[]) {
    const read = shellRead(row.ctx, exec, value)
    if (!read || block?.type !== 'text') return undefined
    const { output, job } = read
    const settings = row.settings.get()
    // Most results are short, and need not wait for another thread.
    if (!job && block.text.length <= settings.autoCompressThreshold) return undefined

    const jobs = bookmarksOf(exec)
    const { shortened, bookmarks } = await cancellable(exec.signal, (cancellation) =>
      row.addon.shortenShellResult(block.text, output, job && jobs.get(job.id), settings, cancellation),
    )
    if (job?.isOver) jobs.delete(job.id)
    else if (job) jobs.set(job.id, bookmarks)
    if (!shortened) return undefined

    const text = await withOriginalKept(row, exec, shortened, block.text)
    if (text === block.text) return undefined
    row.addon.recordSaving(Buffer.byteLength(block.text), Buffer.byteLength(text))
    return [...textContent(text), ...others]
  }

  // Not prepended, so that DSH's spill policy sees our text, and we see the uncut one.
  row.ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    // Inside `run_code` the program gets the value, and the model sees none of this.
    if (decision.kind !== 'accept' || 'value' in decision || result.isError || exec.parent) return decision
    const content = await row.attempt('shortening a log', exec.signal, () =>
      shorten(exec, result.value, decision.content ?? result.content),
    )
    return content ? { ...decision, content } : decision
  })
}
