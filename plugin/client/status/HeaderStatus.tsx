import { useState } from 'react'
import { Dialog } from '../dsh/Dialog.tsx'
import { useText } from '../dsh/slots.tsx'
import { IconButton } from '../ui/IconButton.tsx'
import { StatusView } from './StatusView.tsx'

export function HeaderStatus() {
  const text = useText()
  const [open, setOpen] = useState(false)
  const title = text.of('status.open')
  return (
    <>
      <IconButton icon="Data" label={title} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} className="tack-status-dialog" onClose={() => setOpen(false)}>
          <StatusView />
        </Dialog>
      )}
    </>
  )
}
