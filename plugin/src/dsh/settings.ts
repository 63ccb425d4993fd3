// A row's settings, which apply without a restart. The namespace is the row id on both hosts.
//
// The newer host treats the exported `Config` as the document and hands over a live reference for each field.
// The older one needs a plain copy of the schema registered with its settings service.
import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { conform, type Shape } from '../loose.ts'

export { Schema }

declare module '@deepseek-ai/cordis' {
  interface Events {
    'loader/volatile-update'(): void
  }
}

// biome-ignore lint/suspicious/noExplicitAny: a schema is invariant in its types, so `unknown` fits none.
export type Fields = Record<string, Schema<any, any, any>>
export type Values<F extends Fields> = { [Key in keyof F]: NonNullable<ReturnType<F[Key]>> }

export interface LiveSettings<Settings> {
  /** The values in force. Call it at each use. */
  get(): Settings
  onChange(listener: () => void): void
}

interface OlderSettingsService {
  register?(
    namespace: string,
    schema: unknown,
    options: { base: object },
  ): { get(): unknown; watch(listener: () => void): void }
}

export function liveSchema(fields: Fields) {
  const schema = Schema.object(mapValues(fields, (field) => field.volatile()))
  // Cordis checks a row's config here. On the older host a refusal, of `paths: ~/.claude` say, stops the boot.
  const strict = schema['~standard']
  const validate = (config: unknown) => strict.validate(conform(config, shapeOf(schema)))
  return Object.defineProperty(schema, '~standard', { value: { ...strict, validate } })
}

function shapeOf({ type, list, inner, dict }: Fields[string]): Shape {
  return {
    type,
    enum: list?.map((choice) => choice.value),
    items: inner && shapeOf(inner),
    properties: dict && mapValues(dict, shapeOf),
  }
}

export function liveSettings<F extends Fields>(
  ctx: Context,
  namespace: string,
  fields: F,
  config: object,
  onError: (error: unknown) => void,
): LiveSettings<Values<F>> {
  const fromConfig = () =>
    mapValues(fields, (_, key) => (config as Record<string, { get?(): unknown }>)[key]?.get?.())
  let read: () => unknown = fromConfig
  const listeners: (() => void)[] = []
  const notify = () => {
    for (const listener of listeners) {
      try {
        listener()
      } catch (error) {
        onError(error)
      }
    }
  }

  ctx.on('loader/volatile-update', notify)
  if (Object.keys(fields).length > 0) {
    ctx.inject(['settings'], (scope) => {
      try {
        const service = scope.get('settings') as OlderSettingsService
        const section = service.register?.(namespace, Schema.object(fields), { base: fromConfig() })
        if (!section) return
        read = () => section.get()
        section.watch(notify)
        scope.effect(() => () => {
          read = fromConfig
        })
        notify()
      } catch (error) {
        onError(error)
      }
    })
  }
  return { get: () => read() as Values<F>, onChange: (listener) => void listeners.push(listener) }
}

function mapValues<From, To>(
  record: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]))
}
