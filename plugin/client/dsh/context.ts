// The page's Cordis context, as far as both hosts agree on it. Only this folder reaches into it.
import type { ComponentType } from 'react'

export interface Observable<Snapshot> {
  getSnapshot(): Snapshot
  subscribe(listener: () => void): () => void
}

export interface SlotOptions {
  name: string
  /** In a list slot. */
  id?: string
  order?: number
  label?: string
  /** In a keyed slot, where the entry of lowest priority is drawn. */
  key?: string
  priority?: number
  /** The dictionary behind the `t` prop. */
  locale?: string
}

export interface PageContext {
  get<Service>(name: string): Service | undefined
  inject(services: string[], start: (scope: PageContext) => void): void
  effect(start: () => () => void): void
  slots: {
    /** Runs `register` while the slot exists. */
    inject(name: string, register: () => () => void): void
    register<Props>(options: SlotOptions, component: ComponentType<Props>): () => void
    entries(name: string): { options: Omit<SlotOptions, 'name'>; component: unknown }[]
  }
  locale: Observable<{ active: string }> & {
    register(namespace: string, dictionaries: Record<string, Record<string, string>>): () => void
    bind(namespace: string): (key: string, values?: Record<string, unknown>) => string
  }
}

/** Only the newer host has this service. */
export function isNewerHost(ctx: PageContext): boolean {
  return ctx.get('configForms') !== undefined
}

export function service<Service>(ctx: PageContext, name: string): Service {
  const found = ctx.get<Service>(name)
  if (found === undefined) throw new Error(`This page has no ${name} service.`)
  return found
}

/** Calls through the object, because DSH's stores need their `this`. */
export function bound<Snapshot>(store: Observable<Snapshot>): Observable<Snapshot> {
  return { getSnapshot: () => store.getSnapshot(), subscribe: (listener) => store.subscribe(listener) }
}
