import { type RpcHandler, serveRpc } from '../dsh/rpc.ts'
import { type Fields, Schema, type Values } from '../dsh/settings.ts'
import { isAddonFault, messageOf } from '../errors.ts'
import type { Row } from '../row.ts'

/** Our errors travel inside a successful reply: the older client throws on an error code that it does not know. */
export type Reply<Value> = { value: Value } | { error: string }

interface Route<Input, Output> {
  fields: Fields
  answer(row: Row<unknown>, input: Input, signal: AbortSignal): Output
}

/** A route whose input is checked against `fields`. */
export function route<F extends Fields, Output>(
  fields: F,
  answer: Route<Values<F>, Output>['answer'],
): Route<Values<F>, Output> {
  return { fields, answer }
}

export function serveRoutes(row: Row<unknown>, routes: Record<string, Route<unknown, unknown>>): void {
  const handlers = new Map<string, RpcHandler>()
  for (const [name, { fields, answer }] of Object.entries(routes)) {
    handlers.set(name, async (payload, signal): Promise<Reply<unknown>> => {
      try {
        return { value: await answer(row, Schema.object(fields)(payload as object), signal) }
      } catch (error) {
        if (isAddonFault(error)) row.fault(`the page's request for ${name}`, error)
        return { error: messageOf(error) }
      }
    })
  }
  serveRpc(row.ctx, handlers, (error) => row.fault('serving the web page', error))
}
