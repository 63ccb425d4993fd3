// What every row has in common: live settings, a place in `/tack`, and a promise never to break the host.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CommandDefinition } from '@deepseek-ai/dsh-commands'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { type Addon, loadAddon, type RowId, type StatusSection } from './addon.ts'
import { registerCommand } from './dsh/commands.ts'
import { loadedModules } from './dsh/loader.ts'
import { type Fields, type LiveSettings, liveSchema, liveSettings, type Values } from './dsh/settings.ts'
import { isAddonFault, messageOf } from './errors.ts'
import { conform } from './loose.ts'

/** What a row has to say in `/tack`, for the session that asked, if one did. */
export type StatusSource = (agent: Agent | undefined) => StatusSection | Promise<StatusSection>

/** The rows that are on. All rows share this module. */
export const runningRows = new Set<Row<unknown>>()

export class Row<Settings> {
  readonly id: RowId
  readonly ctx: Context
  readonly addon: Addon
  readonly settings: LiveSettings<Settings>
  readonly statusSources: StatusSource[] = []
  #hasOverlap: boolean | undefined

  constructor(id: RowId, ctx: Context, addon: Addon, settings: LiveSettings<Settings>) {
    this.id = id
    this.ctx = ctx
    this.addon = addon
    this.settings = settings
  }

  /** Lists a failure of ours in `/tack`. It never throws: every guard ends here. */
  fault(doing: string, error: unknown): void {
    try {
      this.addon.recordFault(this.id, `${doing} failed: ${messageOf(error)}`)
    } catch {
      // There is nowhere left to report to.
    }
  }

  /** Runs the body of a hook. If it throws, the fault is listed and the result is `undefined`. */
  async attempt<T>(doing: string, signal: AbortSignal | undefined, work: () => T | Promise<T>) {
    try {
      return await work()
    } catch (error) {
      if (!signal?.aborted) this.fault(doing, error)
      return undefined
    }
  }

  status(source: StatusSource): void {
    this.statusSources.push(source)
  }

  tool(definition: ToolDefinition): void {
    // A second tool of one name throws. If the other plugin came second, that would stop the older host.
    this.#hasOverlap ??= this.addon.hasOverlap(this.id, loadedModules(this.ctx))
    if (this.#hasOverlap) return
    const execute: ToolDefinition['execute'] = async (args, exec) => {
      try {
        return await definition.execute(conform(args, definition.parameters), exec)
      } catch (error) {
        if (isAddonFault(error)) this.fault(definition.name, error)
        throw error
      }
    }
    try {
      this.ctx.tools.register({ ...definition, execute })
    } catch (error) {
      this.fault(`adding the tool ${definition.name}`, error)
    }
  }

  command(definition: CommandDefinition): void {
    registerCommand(this.ctx, definition, (error) => this.fault(`/${definition.name}`, error))
  }
}

/** The Cordis plugin for one row. Without the addon the row does nothing, and `/tack` says why. */
export function defineRow<F extends Fields>(
  id: RowId,
  fields: F,
  start: (row: Row<Values<F>>) => void,
  withoutAddon?: (ctx: Context, error: unknown) => void,
) {
  return {
    name: id,
    // A service named here that the profile lacks stops the older host. Reach the others with `ctx.get`.
    inject: ['tools'],
    Config: liveSchema(fields),
    apply(ctx: Context, config: object): void {
      let addon: Addon
      try {
        addon = loadAddon()
      } catch (error) {
        withoutAddon?.(ctx, error)
        return
      }
      const settings = liveSettings(ctx, id, fields, config, (error) => row.fault('applying settings', error))
      const row: Row<Values<F>> = new Row(id, ctx, addon, settings)
      ctx.effect(() => {
        runningRows.add(row)
        return () => void runningRows.delete(row)
      })
      void row.attempt('recording the start', undefined, () => addon.recordStart(id))
      for (const key of Object.keys(config).filter((key) => !(key in fields))) {
        row.fault(`reading the setting ${key}`, 'the row has no such setting')
      }
      try {
        start(row)
      } catch (error) {
        row.fault('starting', error)
      }
    },
  }
}
