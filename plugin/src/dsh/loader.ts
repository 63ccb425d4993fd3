import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'

/** The module of every row that is enabled in this host. */
export function loadedModules(ctx: Context): string[] {
  const entries = [...(ctx.get('loader')?.entries() ?? [])]
  return entries.filter((entry) => entry.options.name && !entry.disabled).map((entry) => entry.options.name)
}
