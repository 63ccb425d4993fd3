import { type ReactNode, useId, useState } from 'react'
import { Icon } from '../dsh/Icon.tsx'
import { useText } from '../dsh/slots.tsx'
import { Boundary } from '../ui/Boundary.tsx'

interface Props {
  title: string
  description: string
  badge?: string
  /** Drawn while the card is closed too, so that closing it loses no edit. */
  children(open: boolean): ReactNode
}

export function Card({ title, description, badge, children }: Props) {
  const text = useText()
  const [open, setOpen] = useState(false)
  const body = useId()
  return (
    <section className="tack-card" aria-label={title}>
      <button type="button" aria-expanded={open} aria-controls={body} onClick={() => setOpen(!open)}>
        <span className="tack-card-words">
          <strong>{title}</strong>
          <span>{description}</span>
        </span>
        {badge && <span className="tack-badge">{badge}</span>}
        <Icon name="ChevronDown" size={14} />
      </button>
      <div id={body} hidden={!open}>
        <Boundary text={text}>{children(open)}</Boundary>
      </div>
    </section>
  )
}
