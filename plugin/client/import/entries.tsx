// The two ways into the picker. The sidebar's is there before any session is.
import { type ReactNode, useState } from 'react'
import { Icon } from '../dsh/Icon.tsx'
import { useText } from '../dsh/slots.tsx'
import { IconButton } from '../ui/IconButton.tsx'
import { ImportDialog } from './ImportDialog.tsx'

export function HeaderImport() {
  const text = useText()
  return (
    <Entry>
      {(open) => (
        <IconButton icon="Import" label={text.of('import.open')} aria-haspopup="dialog" onClick={open} />
      )}
    </Entry>
  )
}

export function SidebarImport({ wide }: { wide: boolean }) {
  const label = useText().of('import.open')
  return (
    <Entry>
      {(open) => (
        <button
          type="button"
          className="tack tack-sidebar-entry"
          data-wide={wide}
          aria-label={label}
          aria-haspopup="dialog"
          title={wide ? undefined : label}
          onClick={open}
        >
          <Icon name="Import" size={wide ? 16 : 18} />
          {wide && <span className="tack-ellipsis">{label}</span>}
        </button>
      )}
    </Entry>
  )
}

function Entry({ children }: { children(open: () => void): ReactNode }) {
  const [open, setOpen] = useState(false)
  return (
    <>
      {children(() => setOpen(true))}
      {open && <ImportDialog onClose={() => setOpen(false)} />}
    </>
  )
}
