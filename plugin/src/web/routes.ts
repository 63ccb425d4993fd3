// What the web client can ask of the host. Settings are not here: they go through DSH's own routes.
import { devNull } from 'node:os'
import type { FormatSettings } from '../addon.ts'
import { loadedModules } from '../dsh/loader.ts'
import { agentOfPage, hasNativePicker } from '../dsh/page.ts'
import { workingDirectory } from '../dsh/session.ts'
import { Schema } from '../dsh/settings.ts'
import { fields as formatFields } from '../format/settings.ts'
import { checkAfresh } from '../git-bash/status.ts'
import { gatherSections } from '../status/sections.ts'
import { route } from './route.ts'
import { sessionRoutes } from './sessions.ts'

export const routes = {
  deployment: route({}, ({ ctx }) => ({
    windows: process.platform === 'win32',
    nativePicker: hasNativePicker(ctx),
  })),

  status: route({ sessionId: Schema.string() }, async ({ ctx, addon }, { sessionId }) => {
    const agent = await agentOfPage(ctx, sessionId)
    const report = await addon.statusReport(await gatherSections(agent), loadedModules(ctx))
    return { ...report, directory: agent && workingDirectory(ctx, agent.session) }
  }),

  /** Checks the saved Git Bash. A path from the page is never run. */
  shell: route({ sessionId: Schema.string() }, async ({ ctx }, { sessionId }) =>
    checkAfresh(await agentOfPage(ctx, sessionId)),
  ),

  /** What is wrong with these custom commands, which their schema cannot say. Nothing is run or stored. */
  customProblems: route({ custom: formatFields.custom }, async ({ addon }, { custom }) => {
    const settings = Schema.object(formatFields)({ formatters: [], custom }) as FormatSettings
    return (await addon.formatSection(devNull, settings)).warnings
  }),

  ...sessionRoutes,
}

type Routes = typeof routes
export type RouteName = keyof Routes
export type Input<Name extends RouteName> = Partial<Parameters<Routes[Name]['answer']>[1]>
export type Output<Name extends RouteName> = Awaited<ReturnType<Routes[Name]['answer']>>
