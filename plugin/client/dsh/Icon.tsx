import * as primitives from '@deepseek-ai/dsh-client-ui-primitives'
import type { ComponentType } from 'react'

type Name =
  'Browse' | 'ChevronDown' | 'Close' | 'Data' | 'Import' | 'Plus' | 'Refresh' | 'Search' | 'Trash' | 'Warning'

/** One of DSH's own icons. The newer host names them by weight, the older by size. */
export function Icon({ name, size = 16 }: { name: Name; size?: number }) {
  const icons = primitives as unknown as Record<string, ComponentType<{ size: number }> | undefined>
  const Glyph =
    name === 'Import'
      ? ImportGlyph
      : ['Regular', '16', '14'].map((suffix) => icons[`Icon${name}Outline${suffix}`]).find(Boolean)
  return (
    <span className="tack-icon" aria-hidden>
      {Glyph && <Glyph size={size} />}
    </span>
  )
}

// DSH has none for this, and its nearest stands beside ours for "download the log".
function ImportGlyph({ size }: { size: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 16 16" className="tack-glyph" aria-hidden="true">
      <path d="M5 4.5V4a2 2 0 0 1 2-2h5a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-.5M1.5 8H10M7.8 5.6 10.2 8l-2.4 2.4" />
    </svg>
  )
}
