// This row's part of `/tack` and of the settings card.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf, type StatusSection } from '../addon.ts'
import { type Checks, MODES } from './checks.ts'
import type { GitBashRow } from './settings.ts'

let running: { row: GitBashRow; checks: Checks } | undefined

export function reportStatus(row: GitBashRow, checks: Checks): void {
  row.ctx.effect(() => {
    running = { row, checks }
    return () => {
      running = undefined
    }
  })
  // A session asks through `/tack`, which is a request to check again.
  row.status((agent) => (agent ? checkAfresh(agent) : section(row, checks, undefined)))
}

/** Looks for Git Bash and checks it in every mode, whatever was known before. Throws if the row is off. */
export async function checkAfresh(agent?: Agent): Promise<StatusSection> {
  if (!running) throw new Error('the row tack-git-bash is off')
  running.checks.forget()
  return section(running.row, running.checks, agent)
}

async function section({ addon, ctx }: GitBashRow, checks: Checks, agent: Agent | undefined) {
  if (!addon.gitBashConstants().applies) return addon.gitBashUnusedSection()
  const bash = await checks.find().catch(messageOf)
  if (typeof bash === 'string') return addon.gitBashUnusedSection(bash)
  const verdicts = MODES.map(async (mode) => ({ mode, failure: (await checks.verdict(mode)).failure }))
  const policy = ctx.get('sandboxPolicy')?.resolve({ ...(agent && { session: agent.session }) })
  return bash.section(await Promise.all(verdicts), policy?.mode ?? 'danger-full-access')
}
