// The session on screen, switching to another, and the system's directory dialog.
import { type Observable, type PageContext, service } from './context.ts'

export interface PageSession {
  id: string
  cwd?: string
}

interface Sessions {
  list: Observable<{
    byId: Record<string, PageSession & { retainedBy?: { mainView?: number } }>
    /** On the older host. */
    current?: string
  }>
  open(id: string): void
}

interface Workspaces {
  openSession?(id: string): void
  pickDirectory(): Promise<string | null>
}

const LISTING_TIMEOUT_MS = 30_000

export function currentSession(ctx: PageContext): PageSession | undefined {
  const { byId = {}, current } = ctx.get<Sessions>('sessions')?.list.getSnapshot() ?? {}
  return current ? byId[current] : Object.values(byId).find(({ retainedBy }) => retainedBy?.mainView)
}

/** Switches to a session that the host has just made, once the page has heard of it. */
export async function openSession(ctx: PageContext, id: string): Promise<void> {
  const sessions = service<Sessions>(ctx, 'sessions')
  await until(sessions.list, ({ byId }) => id in byId)
  const workspaces = ctx.get<Workspaces>('uiWorkspace')
  if (workspaces?.openSession) workspaces.openSession(id)
  else sessions.open(id)
}

/** Ours to call only in the desktop app, or where the host says that its picker is native. */
export async function pickDirectory(ctx: PageContext): Promise<string | null> {
  const desktop = desktopPicker()
  if (desktop) return desktop()
  return (ctx.get<Workspaces>('uiWorkspace') ?? service<Workspaces>(ctx, 'workspaces')).pickDirectory()
}

export function desktopPicker(): Workspaces['pickDirectory'] | undefined {
  const { __DSH_DIRECTORY_PICKER__: picker, __DSH_DESKTOP_PICK_DIRECTORY__: pick } = globalThis as {
    __DSH_DIRECTORY_PICKER__?: { pick: Workspaces['pickDirectory'] }
    __DSH_DESKTOP_PICK_DIRECTORY__?: Workspaces['pickDirectory']
  }
  return picker ? () => picker.pick() : pick
}

function until<Snapshot>(store: Observable<Snapshot>, ready: (snapshot: Snapshot) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer)
      unsubscribe()
      resolve()
    }
    const check = () => ready(store.getSnapshot()) && finish()
    // After the timeout the caller goes on, and DSH's own error says what is wrong.
    const timer = setTimeout(finish, LISTING_TIMEOUT_MS)
    const unsubscribe = store.subscribe(check)
    check()
  })
}
