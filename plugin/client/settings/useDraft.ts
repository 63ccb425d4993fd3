// One row's unsaved edits, and their save.

import { useMemo, useState } from 'react'
import { messageOf } from '../../src/errors.ts'
import { call } from '../dsh/rpc.ts'
import type { Change, RowDocument, SchemaNode, SettingsStore, Values } from '../dsh/settings.tsx'
import { usePage } from '../dsh/slots.tsx'
import { type Problem, parse, same } from './values.ts'

export interface FieldState {
  key: string
  schema: SchemaNode
  /** What the control shows: the stored value, or what was entered in its place. */
  entered: unknown
  problem?: Problem
  isDefault: boolean
  enter(entered: unknown): void
}

/** How the last save ended. The next edit clears it. */
interface Outcome {
  success?: string
  failure?: string
  /** The core's objection, and the list that it is about. */
  invalid?: { entered: unknown; message: string }
}

interface Draft {
  entered: Values
  /** The one that the user saw when they began to edit. */
  revision: number
}

export function useDraft(store: SettingsStore, document: RowDocument) {
  const { ctx, text } = usePage()
  const schemas = useMemo(() => Object.entries(store.schemaOf(document).dict ?? {}), [store, document])
  const [draft, setDraft] = useState<Draft>()
  const [saving, setSaving] = useState(false)
  const [outcome, setOutcome] = useState<Outcome>({})

  function change(entered: Values | undefined) {
    setOutcome({})
    setDraft(
      (old) => entered && { revision: document.revision, ...old, entered: { ...old?.entered, ...entered } },
    )
  }

  const fields = schemas.map(([key, schema]) => {
    const stored = document.value[key]
    const touched = draft !== undefined && key in draft.entered
    const entered = touched ? draft.entered[key] : stored
    let { value, problem } = touched ? parse(schema, entered, text) : { value: stored, problem: undefined }
    const invalid = outcome.invalid?.entered === entered ? outcome.invalid : undefined
    const objection = touched && !problem && (invalid?.message ?? store.objection(schema, value))
    if (objection) problem = { message: objection }
    const fallback = document.base?.[key] ?? schema.meta.default
    const isDefault = !problem && same(value, fallback)
    const changed = Boolean(problem) || !same(value, stored)
    const enter = (entered: unknown) => change({ [key]: entered })
    return { key, schema, entered, value, problem, fallback, isDefault, changed, enter }
  })
  const changed = fields.filter((field) => field.changed)

  async function write(sent: Draft): Promise<Outcome> {
    const custom = document.ns === 'tack-format' && changed.find(({ key }) => key === 'custom')
    const problems = custom ? await call(ctx, 'customProblems', { custom: custom.value as [] }) : []
    if (problems.length > 0)
      return { invalid: { entered: sent.entered.custom, message: problems.join('\n') } }

    // A default is not stored, so that it goes on following the profile and later releases.
    const changes = changed.map(
      ({ key, value, isDefault }): Change =>
        isDefault ? { op: 'unset', path: [key] } : { op: 'set', path: [key], value },
    )
    const { conflict, stored, confirmed } = await store.save(document.ns, changes, sent.revision)
    // The edits stay. Now that the user has been told, their next save goes on top of the other change.
    if (stored) setDraft((old) => old && { ...old, revision: stored.revision })
    if (conflict) return { failure: text.of('settings.conflict') }
    const applied = changed.every(({ key, value }) => stored && same(stored.value[key], value))
    if (!applied) return { failure: text.of('settings.notApplied') }
    setDraft((now) => now && editedSince(sent, now))
    return { success: text.of(confirmed ? 'settings.saved' : 'settings.unconfirmed') }
  }

  return {
    fields: fields as FieldState[],
    touched: draft !== undefined,
    unsaved: changed.length > 0,
    saving,
    outcome,
    discard: () => change(undefined),
    restoreDefaults: () => change(Object.fromEntries(fields.map(({ key, fallback }) => [key, fallback]))),
    async save() {
      if (!draft) return
      setSaving(true)
      const refused = (error: unknown) => ({
        failure: text.of('settings.refused', { reason: messageOf(error) }),
      })
      setOutcome(await write(draft).catch(refused))
      setSaving(false)
    },
  }
}

/** What was entered while `sent` was being saved. */
function editedSince(sent: Draft, now: Draft): Draft | undefined {
  const later = Object.entries(now.entered).filter(([key, entered]) => entered !== sent.entered[key])
  return later.length > 0 ? { ...now, entered: Object.fromEntries(later) } : undefined
}
