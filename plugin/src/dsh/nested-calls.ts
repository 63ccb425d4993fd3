import type { SessionEvent } from '@deepseek-ai/dsh-session'

export interface NestedCall {
  name: string
  arguments: unknown
  isError: boolean
}

/** The tool call that a `run_code` program made, if that is what `event` records. */
export function nestedCall(event: SessionEvent): NestedCall | undefined {
  const type: string = event.type
  return type === 'tool/code-dispatch' || type === 'tool/ptc-dispatch'
    ? (event.data as NestedCall)
    : undefined
}
