// This row's part of `/tack` and of the settings card.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { StatusSection } from '../addon.ts'
import { loadedModules } from '../dsh/loader.ts'
import { messageOf } from '../errors.ts'
import type { AgentShell } from './agent-shell.ts'
import { type Checks, MODES } from './checks.ts'
import type { GitBashRow } from './settings.ts'

interface Running {
  row: GitBashRow
  checks: Checks
  shellOf(agent: Agent): AgentShell | undefined
}

let running: Running | undefined

export function reportStatus(started: Running): void {
  started.row.ctx.effect(() => {
    running = started
    return () => {
      running = undefined
    }
  })
  // A session asks through `/tack`, which is a request to check again.
  started.row.status((agent) => (agent ? checkAfresh(agent) : section(started, undefined)))
}

/** Looks for Git Bash and checks it in every mode, whatever was known before. Throws if the row is off. */
export async function checkAfresh(agent?: Agent): Promise<StatusSection> {
  if (!running) throw new Error('the row tack-git-bash is off')
  running.checks.forget()
  return section(running, agent)
}

async function section({ row, checks, shellOf }: Running, agent: Agent | undefined): Promise<StatusSection> {
  const { addon, ctx } = row
  if (!addon.gitBashConstants().applies) return addon.gitBashUnusedSection()
  // The report itself names the other plugin.
  if (addon.hasOverlap(row.id, loadedModules(ctx))) return { facts: [], warnings: [] }
  const bash = await checks.find().catch(messageOf)
  if (typeof bash === 'string') return addon.gitBashUnusedSection(bash)

  const verdicts = await Promise.all(
    MODES.map(async (mode) => ({ mode, failure: (await checks.verdict(mode)).failure })),
  )
  const policy = ctx.get('sandboxPolicy')?.resolve({ ...(agent && { session: agent.session }) })
  const mode = policy?.mode ?? 'danger-full-access'
  if (agent) await shellOf(agent)?.choose()
  return bash.section(verdicts, mode, agent && !ctx.tools.get('pwsh', agent))
}
