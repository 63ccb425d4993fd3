// Reads and writes settings through DSH's own routes, and finds our page its place under Plugins.
import type { ComponentType } from 'react'
import type { FeatureId } from '../rows.ts'
import { bound, type Observable, type PageContext, service } from './context.ts'
import { guarded, mount } from './slots.tsx'

export type Values = Record<string, unknown>

/** A node of a row's schema, as the host serves it. */
export interface SchemaNode {
  type: string
  meta: {
    default?: unknown
    description?: unknown
    required?: boolean
    min?: number
    max?: number
    step?: number
  }
  value?: unknown
  list?: SchemaNode[]
  inner?: SchemaNode
  dict?: Record<string, SchemaNode>
}

/** One row's settings. `base` is what applies when the user has saved nothing. */
export interface RowDocument {
  ns: string
  schema: unknown
  value: Values
  base?: Values
  revision: number
}

export type Change = { op: 'set'; path: [string]; value: unknown } | { op: 'unset'; path: [string] }

interface Documents {
  namespaces: RowDocument[]
  writable: boolean
}

export interface SettingsStore
  extends Observable<{ status: string; view?: Documents; error: string | null }> {
  load(): void
  schemaOf(document: RowDocument): SchemaNode
  /** The schema's own objection to a value. */
  objection(schema: SchemaNode, value: unknown): string | undefined
  /** One atomic write, refused unless `revision` is current. It rejects if the write fails in another way. */
  save(row: string, changes: Change[], revision: number): Promise<Written>
}

interface Written {
  conflict: boolean
  /** What the host now holds, as far as is known. */
  stored?: RowDocument
  /** Whether that was read back after the write. */
  confirmed: boolean
}

type Result<Value> = { ok: true; value: Value } | { ok: false; error: { code: string; message: string } }

interface Wire {
  describe(): Promise<Result<Documents>>
  mutate(ns: string, ops: Change[], expectedRevision: number): Promise<Result<RowDocument>>
}

interface OlderWire {
  describe(request: object): Promise<{ result: Result<Documents> }>
  mutate(request: object): Promise<{ result: Result<RowDocument> }>
}

/** DSH's shared copy of all settings, which follows changes made elsewhere. */
interface Mirror extends Observable<ReturnType<SettingsStore['getSnapshot']>> {
  ensure(): Promise<void>
  acceptView(document: RowDocument): void
}

interface Schemas {
  rehydrate(serialized: unknown): SchemaNode
  validate(schema: SchemaNode, value: unknown): string | undefined
}

export function mountSettings(
  ctx: PageContext,
  Page: ComponentType<{ store: SettingsStore }>,
  RowPage: ComponentType<{ store: SettingsStore; row: FeatureId }>,
  rows: FeatureId[],
): void {
  const onNewerHost = (scope: PageContext) => {
    const store = storeOf(scope, 'configForms', service<{ settings: Wire }>(scope, 'remote').settings)
    mount(scope, { name: 'plugins.bundle.config', key: 'dsh-tack' }, () => <Page store={store} />)
    for (const row of rows) {
      mount(scope, { name: 'plugins.row.config', key: `dsh-tack#${row}` }, ({ view }: { view: string }) =>
        view === 'page' ? <RowPage store={store} row={row} /> : null,
      )
    }
  }
  const onOlderHost = (scope: PageContext) => {
    const { settings } = service<{ api: { settings: OlderWire } }>(scope, 'connection').api
    const store = storeOf(scope, 'settingsScope', {
      describe: async () => (await settings.describe({})).result,
      mutate: async (ns, ops, expectedRevision) =>
        (await settings.mutate({ ns, ops, expectedRevision })).result,
    })
    // A tab rather than cards: this host draws no card for a row that is off.
    const tab = { name: 'settings.plugins.tab', id: 'dsh-tack', label: 'dsh-tack', order: 5 }
    mount(scope, tab, () => <Page store={store} />)
  }
  ctx.inject(['configForms', 'settingsSchema', 'remote', 'remote.settings'], (scope) =>
    guarded(() => onNewerHost(scope)),
  )
  ctx.inject(['settingsScope', 'settingsSchema', 'connection'], (scope) => guarded(() => onOlderHost(scope)))
}

function storeOf(scope: PageContext, owner: string, wire: Wire): SettingsStore {
  const mirror = service<{ describe(): Mirror }>(scope, owner).describe()
  const schemas = service<Schemas>(scope, 'settingsSchema')
  return {
    ...bound(mirror),
    load: () => void mirror.ensure(),
    schemaOf: (document) => schemas.rehydrate(document.schema),
    objection: (schema, value) => schemas.validate(schema, value),
    async save(row, changes, revision) {
      const written = await wire.mutate(row, changes, revision)
      const conflict = !written.ok && /^settings[-/]conflict$/.test(written.error.code)
      if (!written.ok && !conflict) throw new Error(written.error.message)
      const read = await wire.describe().catch(() => undefined)
      const readBack = read?.ok ? read.value.namespaces.find(({ ns }) => ns === row) : undefined
      const stored = readBack ?? (written.ok ? written.value : undefined)
      if (stored) mirror.acceptView(stored)
      return { conflict, stored, confirmed: Boolean(readBack) }
    },
  }
}
