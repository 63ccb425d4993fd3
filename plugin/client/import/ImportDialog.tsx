import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, useId } from 'react'
import { Dialog } from '../dsh/Dialog.tsx'
import { Icon } from '../dsh/Icon.tsx'
import { useText } from '../dsh/slots.tsx'
import { Failure, Notice } from '../ui/Notice.tsx'
import { Preview } from './Preview.tsx'
import { SessionList } from './SessionList.tsx'
import { useImport } from './useImport.ts'
import { type Picker, usePicker } from './usePicker.ts'

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }

export function ImportDialog({ onClose }: { onClose(): void }) {
  const text = useText()
  return (
    <Dialog title={text.of('import.open')} className="tack-import-dialog" onClose={onClose}>
      <ImportForm onClose={onClose} />
    </Dialog>
  )
}

function ImportForm({ onClose }: { onClose(): void }) {
  const text = useText()
  const listId = useId()
  const picker = usePicker()
  const { sessions, chosen } = picker
  const { preview, ready, importing, failure, start } = useImport(picker, onClose)

  function onKeyDown(event: KeyboardEvent) {
    // These keys, and the modal's Escape, also work a Chinese input method. Safari tells its last key by the code alone.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return event.stopPropagation()
    const step = STEPS[event.key]
    if (step) picker.move(step)
    // An Enter that is still held from opening the picker is no wish to import.
    else if (event.key === 'Enter' && !event.repeat) start()
    else return
    event.preventDefault()
  }

  return (
    <>
      <div className="tack-search">
        <Icon name="Search" />
        <input
          className="tack-input"
          role="combobox"
          aria-label={text.of('import.search')}
          aria-autocomplete="list"
          aria-expanded={Boolean(chosen)}
          aria-controls={listId}
          aria-activedescendant={chosen && `${listId}${sessions.indexOf(chosen)}`}
          placeholder={text.of('import.search')}
          spellCheck={false}
          value={picker.search}
          onChange={({ target }) => picker.setSearch(target.value)}
          onKeyDown={onKeyDown}
        />
      </div>
      <div className="tack-picker">
        {chosen ? (
          <>
            <SessionList id={listId} picker={picker} />
            <Preview preview={preview} />
          </>
        ) : (
          <NoSessions picker={picker} />
        )}
      </div>
      <footer className="tack-import-footer">
        {failure ? (
          <p role="alert" className="tack-error">
            {failure}
          </p>
        ) : (
          <p className="tack-hint">
            {chosen?.cwd && text.of('import.destination', { directory: chosen.cwd })}
          </p>
        )}
        <Button variant="outline" onClick={onClose}>
          {text.of('cancel')}
        </Button>
        <Button variant="primary" disabled={!ready} onClick={start}>
          {text.of(importing ? 'import.importing' : 'import.submit')}
        </Button>
      </footer>
    </>
  )
}

function NoSessions({ picker: { listing, search } }: { picker: Picker }) {
  const text = useText()
  if (listing.error) return <Failure message={listing.error} onRetry={listing.reload} />
  if (listing.loading) return <Notice>{text.of('import.loading')}</Notice>
  if (listing.value === null) return <Notice>{text.of('rowOff', { row: 'tack-sessions' })}</Notice>
  return <Notice>{search.trim() ? text.of('import.noMatch', { search }) : text.of('import.none')}</Notice>
}
