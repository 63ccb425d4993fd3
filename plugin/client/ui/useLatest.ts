import { useRef } from 'react'

/** For work that ends after later renders, and needs what the last of them had. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value)
  latest.current = value
  return latest
}
