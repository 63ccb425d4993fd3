import { Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Boundary } from '../ui/Boundary.tsx'
import { IconButton } from '../ui/IconButton.tsx'
import { useText } from './slots.tsx'

const FOCUSABLE = ':is(button, input, summary, [tabindex="0"]):not(:disabled)'

interface Props {
  title: string
  className: string
  onClose(): void
  children: ReactNode
}

/** DSH's modal. On the older host it does nothing about focus, so this takes it, keeps it and gives it back. */
export function Dialog({ title, className, onClose, children }: Props) {
  const text = useText()
  const frame = useRef<HTMLElement>(null)
  const [opener] = useState(() => document.activeElement as HTMLElement | null)

  useEffect(() => {
    const stops = () => [...(frame.current?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])]
    const keepFocus = (event: KeyboardEvent) => {
      if (event.key !== 'Tab' || event.defaultPrevented) return
      const order = event.shiftKey ? stops().reverse() : stops()
      if (frame.current?.contains(document.activeElement) && document.activeElement !== order.at(-1)) return
      event.preventDefault()
      order[0]?.focus()
    }
    const first = frame.current?.querySelector('input') ?? stops()[0]
    first?.focus()
    document.addEventListener('keydown', keepFocus)
    return () => {
      document.removeEventListener('keydown', keepFocus)
      opener?.focus()
    }
  }, [opener])

  return (
    <Modal open headless title={title} className={`tack-dialog ${className}`} onClose={onClose}>
      <section ref={frame} className="tack tack-dialog-frame">
        <header>
          <h2>{title}</h2>
          <IconButton icon="Close" label={text.of('close')} onClick={onClose} />
        </header>
        <Boundary text={text}>{children}</Boundary>
      </section>
    </Modal>
  )
}
