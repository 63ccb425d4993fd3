// The row `tack-sessions`: work begun with another agent carries on in DSH.
import { workingDirectory } from '../dsh/session.ts'
import { defineRow } from '../row.ts'
import { handoffMessage, previewSession, scopeOf } from './service.ts'
import { fields } from './settings.ts'
import { addTools } from './tools.ts'

export default defineRow('tack-sessions', fields, (row) => {
  addTools(row)
  row.command({
    name: 'import',
    description: row.addon.sessionWording().command,
    input: { hint: '[id]' },
    async handler({ agent, rawInput, signal }) {
      const cwd = workingDirectory(row.ctx, agent.session)
      const handoff = await previewSession(row, { sessionId: rawInput, cwd }, signal)
      if (!handoff.hasConversation) return { kind: 'error', text: handoff.receipt }
      agent.followup(handoffMessage(handoff))
      return { kind: 'success', text: handoff.receipt }
    },
  })
  row.status(() => row.addon.sessionsStatus(scopeOf(row)))
})
