// Reading what was thrown, which can be any value.

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code))
}

/** Whether the addon panicked or failed, as opposed to refusing a bad request. */
export function isAddonFault(error: unknown): boolean {
  return hasCode(error, 'GenericFailure')
}
