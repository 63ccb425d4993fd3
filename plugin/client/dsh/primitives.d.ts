// The components that the page supplies, as far as both hosts agree on them.
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, FC, ReactElement, ReactNode } from 'react'

  export const Button: FC<
    ButtonHTMLAttributes<HTMLButtonElement> & {
      variant?: 'primary' | 'outline' | 'ghost'
      size?: 'sm' | 'md'
      icon?: ReactNode
    }
  >
  export const Modal: FC<{
    open: boolean
    onClose(): void
    title: string
    className?: string
    headless?: boolean
    children: ReactNode
  }>
  export const Tooltip: FC<{
    label: string
    side?: 'top' | 'right' | 'bottom'
    delayMs?: number
    disabled?: boolean
    children: ReactElement
  }>
  export const DisclosureRow: FC<{
    icon: ReactNode
    title: string
    open: boolean
    expandable: boolean
    expandOnRowClick?: boolean
    keepContentWhenOpen?: boolean
    collapsedContent?: ReactNode
    onToggle(): void
    children: ReactNode
  }>
}
