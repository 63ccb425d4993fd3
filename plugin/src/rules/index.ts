// The row `tack-rules`: other coding tools' rules and skills steer DSH.
import type { Session } from '@deepseek-ai/dsh-session'
import { onFileTouched } from '../dsh/touches.ts'
import { defineRow } from '../row.ts'
import { SessionRules } from './session.ts'
import { fields } from './settings.ts'
import { provideSkills } from './skills.ts'

export default defineRow('tack-rules', fields, (row) => {
  const sessions = new WeakMap<Session, SessionRules>()
  const rulesOf = (session: Session) => {
    const rules = sessions.get(session) ?? new SessionRules(row, session)
    sessions.set(session, rules)
    return rules
  }
  const noteSkills = provideSkills(row)

  onFileTouched(
    row.ctx,
    (session, path) => rulesOf(session).touch(path),
    (error) => row.fault('noting a touched file', error),
  )

  row.ctx.on(
    'agent/pre-step',
    async ({ agent, step, signal }, next) => {
      // Before `next`, in which DSH publishes its skill catalog.
      const rules = await row.attempt('reading rules', signal, async () => {
        const rules = rulesOf(agent.session)
        const { cwd, skills } = await rules.refresh(signal)
        noteSkills(cwd, skills)
        return rules
      })
      const decision = await next()
      // A message added to an empty first step would cause a model call.
      if (decision.kind !== 'enter' || (step === 1 && decision.messages.length === 0)) return decision
      // After `next`, in which DSH compacts and loads AGENTS.md.
      const message = await row.attempt('sending rules', signal, () =>
        rules?.nextMessage(decision.messages, signal),
      )
      return message ? { ...decision, messages: [...decision.messages, message] } : decision
    },
    { prepend: true },
  )

  // When a request is too long, DSH compacts and retries it without a new step.
  row.ctx.on(
    'agent/request-error',
    async ({ agent: { session }, signal }, next) => {
      const action = await next()
      if (action?.kind !== 'retry') return action
      await row.attempt('sending rules', signal, async () => {
        const message = await sessions.get(session)?.nextMessage([], signal)
        if (message) session.append('user/message', message, { surfaceOp: 'append' })
      })
      return action
    },
    { prepend: true },
  )

  row.command({
    name: 'rules',
    description: 'Show which rules are in force, or which apply to a file, and why',
    input: { hint: '[path]' },
    handler: async ({ agent, rawInput, signal }) => ({
      kind: 'success',
      text: await rulesOf(agent.session).explain(rawInput, signal),
    }),
  })

  row.status((agent) => (agent ? rulesOf(agent.session).status() : { facts: [], warnings: [] }))
})
