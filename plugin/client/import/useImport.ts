// The preview of one session, and its import.
import { useEffect, useState } from 'react'
import { openSession } from '../dsh/navigation.ts'
import { call } from '../dsh/rpc.ts'
import { usePage } from '../dsh/slots.tsx'
import { messageOf, useRoute } from '../ui/useRoute.ts'
import type { ListedSession } from './usePicker.ts'

// A held arrow key should not read each transcript that it passes.
const BROWSING_PAUSE_MS = 60

export function useImport(session: ListedSession | undefined, onDone: () => void) {
  const { ctx, text } = usePage()
  const id = session?.id
  const preview = useRoute('preview', id ? { id } : undefined, BROWSING_PAUSE_MS)
  const [importing, setImporting] = useState(false)
  const [failure, setFailure] = useState<{ id: string; message: string }>()
  // Closing the picker calls off its import.
  const [closing] = useState(() => new AbortController())
  useEffect(() => () => closing.abort(), [closing])
  const shown = preview.loading ? undefined : preview.value

  const obstacle = shown?.obstacle && text.of('import.obstacle', { reason: shown.obstacle, id: id ?? '' })
  const ready = shown && !obstacle && !importing

  async function start() {
    if (!id || !ready) return
    setImporting(true)
    setFailure(undefined)
    try {
      const { sessionId } = await call(ctx, 'import', { id, digest: shown.digest }, closing.signal)
      if (sessionId) {
        await openSession(ctx, sessionId)
        if (!closing.signal.aborted) onDone()
        return
      }
      setFailure({ id, message: text.of('import.changed') })
      preview.reload()
    } catch (error) {
      setFailure({ id, message: messageOf(error) })
    }
    setImporting(false)
  }

  return {
    preview: { ...preview, value: shown },
    ready: Boolean(ready),
    importing,
    failure: obstacle || (failure?.id === id ? failure?.message : undefined),
    start,
  }
}
