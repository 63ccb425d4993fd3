// The preview of one session, and its import.

import { useEffect, useState } from 'react'
import { messageOf } from '../../src/errors.ts'
import { openSession } from '../dsh/navigation.ts'
import { call } from '../dsh/rpc.ts'
import { usePage } from '../dsh/slots.tsx'
import { useRoute } from '../ui/useRoute.ts'
import type { Picker } from './usePicker.ts'

// A held arrow key should not read each transcript that it passes.
const BROWSING_PAUSE_MS = 60

export function useImport(picker: Picker, onDone: () => void) {
  const { ctx, text } = usePage()
  const id = picker.searching ? undefined : picker.chosen?.id
  const preview = useRoute('preview', id ? { id } : undefined, BROWSING_PAUSE_MS)
  const [importing, setImporting] = useState(false)
  const [failure, setFailure] = useState<{ id: string; message: string }>()
  // Closing the picker calls off its import.
  const [closing] = useState(() => new AbortController())
  useEffect(() => () => closing.abort(), [closing])
  const shown = preview.loading ? undefined : preview.value

  const obstacle = shown?.obstacle && text.of('import.obstacle', { reason: shown.obstacle, id: id ?? '' })
  const loading = picker.searching || preview.loading

  // Enter can come before the list or the preview. It waits for them, unless the user goes on to something else.
  const [askedAt, setAskedAt] = useState<object>()
  const asked = askedAt === picker.intent
  useEffect(() => {
    if (!asked || loading) return
    setAskedAt(undefined)
    if (id && shown && !obstacle) send(id, shown.digest)
  }, [asked, loading])

  async function send(id: string, digest: string) {
    setImporting(true)
    setFailure(undefined)
    try {
      const { sessionId } = await call(ctx, 'import', { id, digest }, closing.signal)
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
    ready: !importing && !asked && (loading || Boolean(shown && !obstacle)),
    importing: importing || asked,
    failure: obstacle || (failure?.id === id ? failure?.message : undefined),
    start: () => importing || setAskedAt(picker.intent),
  }
}
