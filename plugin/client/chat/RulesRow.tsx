import { DisclosureRow } from '@deepseek-ai/dsh-client-ui-primitives'
import { useState } from 'react'
import { Icon } from '../dsh/Icon.tsx'
import type { Injection } from '../dsh/rules-row.tsx'
import { useText } from '../dsh/slots.tsx'

/** Rules that were sent to the model: their files and, when opened, their text. */
export function RulesRow({ source, content }: Injection) {
  const text = useText()
  const [open, setOpen] = useState(false)
  const files = recordsOf(source.changes).map(({ path, action }) => ({ path: String(path), action }))
  return (
    <div className="tack tack-rules-row">
      <DisclosureRow
        icon={<Icon name="Browse" size={14} />}
        title={text.of('chat.rules')}
        open={open}
        expandable
        expandOnRowClick
        onToggle={() => setOpen(!open)}
        collapsedContent={<span className="tack-ellipsis">{files.map(({ path }) => path).join(', ')}</span>}
      >
        <div className="tack-code">
          <ul>
            {files.map(({ path, action }) => (
              <li key={path}>
                {path} <span className="tack-hint">{text.optional(`chat.rules.${action}`)}</span>
              </li>
            ))}
          </ul>
          {recordsOf(content)
            .map((block) => block.text)
            .join('')}
        </div>
      </DisclosureRow>
    </div>
  )
}

function recordsOf(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === 'object' && item !== null) : []
}
