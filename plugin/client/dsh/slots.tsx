// Puts our components into the page, with its language, and so that a fault of ours costs only that component.
import { type ComponentType, createContext, useContext, useMemo, useSyncExternalStore } from 'react'
import { en } from '../text/en.ts'
import { Text } from '../text/text.ts'
import { zh } from '../text/zh.ts'
import { Boundary } from '../ui/Boundary.tsx'
import { bound, type PageContext, type SlotOptions } from './context.ts'

const NAMESPACE = 'dsh-tack'

interface Page {
  ctx: PageContext
  text: Text
}

const CurrentPage = createContext<Page | undefined>(undefined)

export function usePage(): Page {
  const page = useContext(CurrentPage)
  if (!page) throw new Error('This component was not mounted through `mount`.')
  return page
}

export function useText(): Text {
  return usePage().text
}

export function registerText(ctx: PageContext): void {
  ctx.effect(() => ctx.locale.register(NAMESPACE, { en, zh }))
}

export function mount<Props extends object>(
  ctx: PageContext,
  options: SlotOptions,
  Component: ComponentType<Props>,
): void {
  const locale = bound(ctx.locale)
  function Mounted(props: Props) {
    const { active } = useSyncExternalStore(locale.subscribe, locale.getSnapshot)
    const page = useMemo(() => ({ ctx, text: new Text(active, ctx.locale.bind(NAMESPACE)) }), [active])
    return (
      <CurrentPage.Provider value={page}>
        <Boundary text={page.text}>
          <Component {...props} />
        </Boundary>
      </CurrentPage.Provider>
    )
  }
  ctx.slots.inject(options.name, () => guarded(() => ctx.slots.register(options, Mounted)) ?? (() => {}))
}

/** For code that DSH calls: there, a throw can take down the page. */
export function guarded<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    console.error('dsh-tack:', error)
    return undefined
  }
}
