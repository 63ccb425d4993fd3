// What the shell and job tools put in a result's `value`.
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { CapturedStream, ShellOutput } from '../addon.ts'

type ShellValue =
  /** The `minimal` preset's persistent terminal. */
  | string
  | { kind: 'foreground'; exitCode: number | null; stdout: CapturedStream; stderr: CapturedStream }
  | { kind: 'background' }
  /** On the newer host, a command that outlives its timeout becomes a job. */
  | { kind: 'promoted'; jobId: string; output: string }

interface JobValue {
  text: string
  job: { id: string; kind: string; label: string; status: string; detail?: string }
}

interface NewerJobs {
  get(id: string, owner: string | undefined): { output: { spillPaths?: string[] } }
}

export interface ShellRead {
  output: ShellOutput
  /** The job that was read, if one was. */
  job?: { id: string; isOver: boolean }
}

const SHELLS = ['bash', 'pwsh']

/** The command output in a tool's result, if it holds any. */
export function shellRead(ctx: Context, exec: ToolExecution, value: unknown): ShellRead | undefined {
  if (exec.name === 'job_output') return jobRead(value as Partial<JobValue>)
  if (!SHELLS.includes(exec.name)) return undefined
  const { command } = exec.arguments as { command?: unknown }
  if (typeof command !== 'string') return undefined
  const run = { command, isPowerShell: exec.name === 'pwsh' }
  const shell = value as ShellValue
  if (typeof shell === 'string') return { output: run }
  if (shell.kind === 'promoted') {
    // This read can lack the start of the output and not say so, but the job knows its files.
    const jobs = ctx.get('jobs') as unknown as NewerJobs | undefined
    const jobSpillPaths = jobs?.get(shell.jobId, exec.agent?.id).output.spillPaths
    return {
      output: { ...run, jobOutput: shell.output, jobSpillPaths },
      job: { id: shell.jobId, isOver: false },
    }
  }
  if (shell.kind !== 'foreground') return undefined
  const { stdout, stderr, exitCode } = shell
  return { output: { ...run, stdout, stderr, exitCode: exitCode ?? undefined } }
}

function jobRead({ text, job }: Partial<JobValue>): ShellRead | undefined {
  if (!job || !SHELLS.includes(job.kind)) return undefined
  const exitCode = job.detail?.match(/^exit code: (-?\d+)/)?.[1]
  return {
    output: {
      command: job.label,
      isPowerShell: job.kind === 'pwsh',
      exitCode: exitCode === undefined ? undefined : Number(exitCode),
      jobOutput: text,
    },
    job: { id: job.id, isOver: job.status !== 'running' && job.status !== 'stopping' },
  }
}
