// The row `tack-git-bash`: on Windows, each agent's `pwsh` tool gives way to Git Bash.
//
// DSH's own PowerShell rows stay as they are, and ours is laid over them one agent at a time. So
// whatever fails here, this row included, the session is left with a shell.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { loadedModules } from '../dsh/loader.ts'
import { onPresetSelected } from '../dsh/shell.ts'
import { defineRow } from '../row.ts'
import { AgentShell } from './agent-shell.ts'
import { Checks } from './checks.ts'
import { fields, type GitBashRow } from './settings.ts'
import { reportStatus } from './status.ts'

export default defineRow('tack-git-bash', fields, (row) => {
  const checks = new Checks(row)
  const shellOf = row.addon.gitBashConstants().applies ? followAgents(row, checks) : () => undefined
  reportStatus({ row, checks, shellOf })
})

function followAgents(row: GitBashRow, checks: Checks): (agent: Agent) => AgentShell | undefined {
  const { ctx } = row
  const shells = new Map<Agent, AgentShell>()
  const shellOf = (agent: Agent) => {
    if (!shells.has(agent) && !row.addon.hasOverlap(row.id, loadedModules(ctx))) {
      shells.set(agent, new AgentShell(row, checks, agent))
    }
    return shells.get(agent)
  }

  // Early, so that the check runs while the user types.
  ctx.on('agent/created', ({ agent }) => {
    void row.attempt('choosing the shell', undefined, () => shellOf(agent)?.choose())
  })
  onPresetSelected(ctx, (sessionId) => {
    for (const [agent, shell] of shells) if (agent.session.id === sessionId) void shell.choose({ anew: true })
  })
  // The last moment before a request's tools are fixed. The mode or the setting may have changed.
  ctx.on(
    'system-prompt/assemble',
    async (_assembly, context, next) => {
      const shell = context.agent && shellOf(context.agent)
      return shell ? shell.assemble(context, next) : next()
    },
    { prepend: true },
  )
  ctx.on('agent/disposed', ({ agent }) => {
    void shells.get(agent)?.dispose()
    shells.delete(agent)
  })
  ctx.effect(() => async () => {
    await Promise.all([...shells.values()].map((shell) => shell.dispose()))
  })
  return shellOf
}
