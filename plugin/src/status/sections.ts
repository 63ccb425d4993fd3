import type { Agent } from '@deepseek-ai/dsh-agent'
import type { RunningRow } from '../addon.ts'
import { runningRows } from '../row.ts'

/** What each running row has to say. A row that fails to answer is listed with that fault. */
export function gatherSections(agent: Agent | undefined): Promise<RunningRow[]> {
  return Promise.all(
    [...runningRows].map(async (row) => {
      const asked = row.statusSources.map((source) =>
        row.attempt('reporting', undefined, () => source(agent)),
      )
      return { id: row.id, sections: (await Promise.all(asked)).filter((section) => section !== undefined) }
    }),
  )
}
