// Follows an edit through DSH: notes the file before it, and formats the file after it.
import type { FileSystem, FsTarget, FsVersion } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { PostToolDecision, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { FormatInvocation, FormatJob, FormatMemory, FormatOutput } from '../addon.ts'
import { isOnLocalDisk } from '../dsh/local-files.ts'
import { contextMessage, textContent } from '../dsh/message.ts'
import { hasCode, messageOf } from '../errors.ts'
import { Processes } from './processes.ts'
import { currentSettings, type FormatRow } from './settings.ts'

const EDITING_TOOLS = new Set(['write', 'edit', 'str_replace_editor'])

interface Edit {
  job: FormatJob
  fs: FileSystem
  target: FsTarget
  policy: SandboxExecutionPolicy
  /** The bytes themselves: the text in a tool's result has lost its line endings and byte order mark. */
  before: Uint8Array | undefined
  /** What the tool wrote. Any other version is somebody else's work. */
  version?: FsVersion
}

export function formatEdits(row: FormatRow): void {
  const { ctx, addon } = row
  const edits = new WeakMap<object, Edit>()
  const memories = new WeakMap<object, FormatMemory>()
  const processes = new Processes(row)
  ctx.effect(() => () => processes.close())

  async function beforeEdit<Intent>(
    target: FsTarget,
    actor: object | undefined,
    next: () => Intent | Promise<Intent>,
  ): Promise<Intent> {
    const exec = actor as ToolExecution | undefined
    if (exec && EDITING_TOOLS.has(exec.name)) {
      const edit = await row.attempt('choosing a formatter', exec.signal, () => prepare(target, exec))
      if (edit) edits.set(exec, edit)
    }
    return await next()
  }

  async function prepare(target: FsTarget, exec: ToolExecution): Promise<Edit | undefined> {
    const fs = ctx.get('fs')
    const policy = ctx.get('sandboxPolicy')?.resolve(exec.agent ? { session: exec.agent.session } : {})
    if (!fs || !policy || policy.mode === 'read-only') return undefined
    const path = fs.processPath(target)
    if (!isOnLocalDisk(fs, path)) return undefined
    const job = await addon.chooseFormatter(path, policy.workspaceRoot, currentSettings(row))
    if (!job) return undefined
    // Permission to write outside the workspace was given to that one call, not to us.
    const workspace = await fs.resolve(policy.workspaceRoot)
    if (policy.mode !== 'danger-full-access' && !fs.contains(workspace, target)) return undefined
    try {
      return { job, fs, target, policy, before: await read(fs, target, exec) }
    } catch (error) {
      // The tool is about to meet the same trouble, and will say so.
      return hasCode(error, 'FS_NOT_FOUND') ? { job, fs, target, policy, before: undefined } : undefined
    }
  }

  function read(fs: FileSystem, target: FsTarget, exec: ToolExecution) {
    return fs.readBytes(target, exec.signal, addon.FORMAT_MAX_FILE_BYTES)
  }

  /** A custom command's copy goes through the file service, like every other write. */
  async function perform(
    run: FormatInvocation,
    { fs, policy }: Edit,
    signal: AbortSignal,
  ): Promise<FormatOutput> {
    if (!run.copy) return processes.run(run, policy, signal)
    const copy = await fs.resolve(run.copy)
    try {
      await fs.writeText(copy, run.input.toString(), undefined, signal, policy)
    } catch (error) {
      signal.throwIfAborted()
      return { kind: 'not-started', reason: messageOf(error) }
    }
    const output = await processes.run({ ...run, input: Buffer.alloc(0) }, policy, signal)
    if (output.kind !== 'exited' || output.code !== 0) return output
    const stdout = await fs
      .readBytes(copy, signal, addon.FORMAT_MAX_OUTPUT_BYTES)
      .catch(() => Buffer.alloc(0))
    signal.throwIfAborted()
    return { ...output, stdout }
  }

  /** Returns what to tell the model. */
  async function format(edit: Edit, version: FsVersion, exec: ToolExecution): Promise<string | undefined> {
    const { job, fs, target, policy } = edit
    const owner = exec.agent?.session ?? row
    const memory = memories.get(owner) ?? new addon.FormatMemory()
    memories.set(owner, memory)
    try {
      let step = await job.start(memory, await read(fs, target, exec), edit.before)
      while (step.run) step = await job.resume(await perform(step.run, edit, exec.signal))
      if (step.fault) row.fault('formatting', step.fault)
      if (step.text !== undefined) {
        const guard = { kind: 'replaceIfVersion', version } as const
        const written = await fs.writeText(target, step.text, guard, exec.signal, policy)
        ctx.emit('fs/observed', target, { kind: 'present', version: written.version }, exec)
      }
      return step.message
    } catch (error) {
      // After an outside change DSH refuses the next edit until the model reads it, as it should.
      if (hasCode(error, 'FS_STALE_VERSION', 'FS_NOT_FOUND', 'FS_TOO_LARGE')) return undefined
      throw error
    } finally {
      job.close()
    }
  }

  // DSH's own listener answers without calling the next one.
  ctx.on('fs/write-intent', beforeEdit, { prepend: true })
  ctx.on('fs/edit-intent', beforeEdit, { prepend: true })

  ctx.on('fs/observed', (target, observation, actor) => {
    const edit = actor && edits.get(actor)
    if (edit?.target.targetKey === target.targetKey && observation.kind === 'present')
      edit.version = observation.version
  })

  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    const edit = edits.get(exec)
    edits.delete(exec)
    const version = edit?.version
    if (!edit || !version || result.isError || decision.kind !== 'accept') return decision
    const message = await row.attempt('formatting', exec.signal, () => format(edit, version, exec))
    return message ? withMessage(decision, message, exec, result) : decision
  })
}

function withMessage(
  decision: PostToolDecision & { kind: 'accept' },
  message: string,
  exec: ToolExecution,
  result: Readonly<ToolExecutionResult>,
): PostToolDecision {
  // Inside `run_code` the model never sees a result's content, and a decision with a value may have none.
  if (exec.parent || decision.value !== undefined) {
    const context = contextMessage(message, { kind: 'tack-format' })
    return { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), context] }
  }
  return { ...decision, content: [...(decision.content ?? result.content), ...textContent(`\n\n${message}`)] }
}
