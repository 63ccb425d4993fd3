// Puts our components into the page, with its language, and so that a fault of ours costs only that component.
import { type ComponentType, createContext, useContext, useMemo, useSyncExternalStore } from 'react'
import { en } from '../text/en.ts'
import { Text, type TextKey } from '../text/text.ts'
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
  register(ctx, options, Mounted)
}

/**
 * Lets DSH's own entry of a keyed slot go on drawing, with props that we adjust. `locale` is that entry's.
 * If this throws DSH goes back to its entry, and if another plugin has replaced it in the same way, that one stays.
 */
export function adjust<Props extends object>(
  ctx: PageContext,
  slot: { name: string; key: string; locale: string },
  change: (props: Props) => Props,
): void {
  const { slots } = ctx
  function Adjusted(props: Props) {
    const entry = slots
      .entries(slot.name)
      .find(({ options }) => options.key === slot.key && !options.priority)
    const Original = entry?.component as ComponentType<Props>
    return <Original {...change(props)} />
  }
  register(ctx, { ...slot, priority: -1 }, Adjusted)
}

export function translate(ctx: PageContext, key: TextKey): string {
  return ctx.locale.bind(NAMESPACE)(key)
}

function register<Props>(
  { slots }: PageContext,
  options: SlotOptions,
  component: ComponentType<Props>,
): void {
  slots.inject(options.name, () => guarded(() => slots.register(options, component)) ?? (() => {}))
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
