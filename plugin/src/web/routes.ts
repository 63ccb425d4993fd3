// What the web client can ask of the host. Settings are not here: they go through DSH's own routes.
import { loadedModules } from '../dsh/loader.ts'
import { agentOfPage, hasNativePicker } from '../dsh/page.ts'
import { Schema } from '../dsh/settings.ts'
import { runningRows } from '../row.ts'
import { gatherSections } from '../status/sections.ts'
import { route } from './route.ts'

export const routes = {
  deployment: route({}, ({ ctx }) => ({
    rows: [...runningRows].map(({ id }) => id),
    windows: process.platform === 'win32',
    nativePicker: hasNativePicker(ctx),
  })),

  status: route({ sessionId: Schema.string() }, async ({ ctx, addon }, { sessionId }) => {
    const sections = await gatherSections(await agentOfPage(ctx, sessionId))
    return addon.statusReport(sections, loadedModules(ctx))
  }),
}

type Routes = typeof routes
export type RouteName = keyof Routes
export type Input<Name extends RouteName> = Partial<Parameters<Routes[Name]['answer']>[1]>
export type Output<Name extends RouteName> = Awaited<ReturnType<Routes[Name]['answer']>>
