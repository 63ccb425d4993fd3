// What stands in for a view that is loading, empty or broken.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import { useText } from '../dsh/slots.tsx'

export function Notice({ children }: { children: ReactNode }) {
  return (
    <p role="status" className="tack-notice">
      {children}
    </p>
  )
}

export function Failure({ message, onRetry }: { message: string; onRetry(): void }) {
  const text = useText()
  return (
    <div role="alert" className="tack-notice">
      <p className="tack-error">{message}</p>
      <Button variant="outline" size="sm" onClick={onRetry}>
        {text.of('retry')}
      </Button>
    </div>
  )
}
