import type { SkillCandidate } from '@deepseek-ai/dsh-skill'
import { cancellable, type RulesSkill } from '../addon.ts'
import { placeOf, type RulesRow } from './settings.ts'

// The lower rank keeps a name. DSH's project skills have 100 to 300, and its personal ones 400 and 500.
const PROJECT_RANK = 350
const PERSONAL_RANK = 550
const MAX_DIRECTORIES = 256

/** Offers the skills to DSH. Tell the result the version of a directory's skills before each step. */
export function provideSkills(row: RulesRow): (cwd: string, version: string) => void {
  /** What DSH has cached for each directory. */
  const listed = new Map<string, string | undefined>()
  let invalidate = () => {}
  const forget = () => {
    listed.clear()
    invalidate()
  }
  const candidate = (skill: RulesSkill, cwd: string): SkillCandidate => ({
    name: skill.name,
    description: skill.description,
    invocation: { modelInvocable: skill.modelInvocable, userInvocable: skill.userInvocable },
    source: 'custom',
    provider: row.id,
    rank: skill.personal ? PERSONAL_RANK : PROJECT_RANK,
    locator: cwd,
    path: skill.path,
    resourceBase: { kind: 'directory', path: skill.directory },
  })

  row.settings.onChange(forget)
  row.ctx.inject(['skills'], (scope) => {
    void row.attempt('offering skills', undefined, () =>
      scope.skills.registerProvider((control) => {
        invalidate = control.invalidate
        return {
          name: row.id,
          // A throw would make DSH withhold its whole catalog.
          async list({ cwd, signal }) {
            if (cwd === undefined) return []
            if (listed.size >= MAX_DIRECTORIES) forget()
            const found = await row.attempt('listing skills', signal, () =>
              cancellable(signal, (stop) => row.addon.listSkills(placeOf(row, cwd), stop)),
            )
            // DSH may hold an older list for another session in this directory.
            if (listed.has(cwd) && found && listed.get(cwd) !== found.version) forget()
            listed.set(cwd, found?.version)
            return found?.skills.map((skill) => candidate(skill, cwd)) ?? []
          },
          async get({ name, locator }, { signal }) {
            const cwd = locator as string
            const loaded = await row.attempt('loading a skill', signal, () =>
              cancellable(signal, (stop) => row.addon.loadSkill(placeOf(row, cwd), name, stop)),
            )
            return loaded ? { ...candidate(loaded.skill, cwd), content: loaded.content } : undefined
          },
        }
      }),
    )
  })

  return (cwd, version) => {
    if (listed.has(cwd) && listed.get(cwd) !== version) forget()
  }
}
