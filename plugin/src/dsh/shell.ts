// DSH's own `bash` tool and executor, mounted for one agent over a shell of ours.
//
// Both run unchanged, in a realm whose `sandbox` and `subprocess` services we stand in for. So each
// host keeps its own schema, jobs, escalation and result shape, and we use only its public seams.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ConfinedArgv, SandboxMode, SandboxPolicy } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type {} from '@deepseek-ai/dsh-shell'
import type { SubprocessHandle, SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import type {} from '@deepseek-ai/dsh-system-prompt'

/** The older host's sandbox answers at once and its executor cannot wait. The newer one's gives a promise. */
export type Confined = ConfinedArgv | Promise<ConfinedArgv>

export interface ShellBackend {
  /** Throws `Unavailable` to refuse. */
  confine(policy: SandboxPolicy, signal?: AbortSignal): Confined
  /** In a confined mode, `spec.argv` is what `confine` gave. */
  spawn(command: string, mode: SandboxMode, spec: SubprocessSpawnSpec): SubprocessHandle
}

/** The backend cannot run a command in this mode. */
export class Unavailable extends Error {}

export function service<Name extends 'sandbox' | 'sandboxPolicy' | 'shell' | 'subprocess' | 'systemPrompt'>(
  ctx: Context,
  name: Name,
): Context[Name] {
  const found = ctx.get(name)
  if (!found) throw new Error(`this profile has no ${name} service`)
  return found as Context[Name]
}

export function confine(
  ctx: Context,
  argv: string[],
  policy: SandboxPolicy,
  signal: AbortSignal | undefined,
  adapt: (confined: ConfinedArgv) => ConfinedArgv,
): Confined {
  const sandbox: { confine(argv: string[], policy: SandboxPolicy, signal?: AbortSignal): Confined } = service(
    ctx,
    'sandbox',
  )
  return whenConfined(sandbox.confine(argv, policy, signal), adapt)
}

function whenConfined(confined: Confined, adapt: (confined: ConfinedArgv) => ConfinedArgv): Confined {
  return 'then' in confined ? confined.then(adapt) : adapt(confined)
}

/** The temp folder that the Windows runner lets this session write. Only its arguments tell. */
export function privateTemp(policy: SandboxPolicy, { argv }: ConfinedArgv): string | undefined {
  const flag = argv.indexOf('--temp')
  return policy.mode === 'workspace-write' && flag >= 0 ? argv[flag + 1] : undefined
}

/** An agent that was given no shell gets none from us, and one that has a `bash` keeps it. */
export function hasOnlyPowerShell(ctx: Context, agent: Agent): boolean {
  return !!ctx.tools.get('pwsh', agent) && !ctx.tools.get('bash', agent)
}

/**
 * Hides `pwsh` until `scope`, a context of the agent's, is disposed of.
 *
 * Returns a test of whether the agent would have `pwsh` if we did not hide it: another row may deny it at any time.
 */
export function hidePowerShell(scope: Context, agent: Agent): () => boolean {
  const hide = () => scope.tools.restrict({ deny: ['pwsh'] })
  let reveal = hide()
  scope.systemPrompt.section({ name: 'tool:pwsh', order: shellSectionOrder(scope), text: '' })
  return () => {
    reveal()
    const isOffered = !!scope.tools.get('pwsh', agent)
    if (isOffered) reveal = hide()
    return isOffered
  }
}

/** Just after the `bash` tool's own section of the prompt. */
export function shellSectionOrder(scope: Context): number {
  const prompt = scope.systemPrompt as { getSectionOrder?(name: string): number }
  return (prompt.getSectionOrder?.('TOOL_BASH') ?? 105) + 0.5
}

export function onPresetSelected(ctx: Context, listener: (sessionId: string) => void): void {
  ;(ctx as { on(name: string, listener: (sessionId: string) => void): void }).on(
    'agent-preset/selected',
    listener,
  )
}

export async function mountBashTool(scope: Context, agent: Agent, backend: ShellBackend): Promise<void> {
  // Not at the top: no other platform needs them, and a failed import there would stop DSH from booting.
  const [tool, { SandboxBashExecutor }, { SandboxUnavailableError }] = await Promise.all([
    import('@deepseek-ai/dsh-tool-bash'),
    import('@deepseek-ai/dsh-bash-sandbox'),
    import('@deepseek-ai/dsh-sandbox'),
  ])
  // Timeouts and output limits follow the user's settings for DSH's own shell.
  const hostConfig = () => (service(scope, 'shell') as unknown as { config: object }).config
  const config = new Proxy({}, { get: (_, key) => Reflect.get(hostConfig(), key) })
  const { sandbox, subprocess } = standIns(backend, SandboxUnavailableError)

  const realm = scope.isolate('shell')
  // With `settings` in sight, the older host's executor would register the Shell card a second time.
  await realm
    .isolate('sandbox')
    .isolate('subprocess')
    .isolate('settings')
    .plugin({
      name: 'tack-git-bash-executor',
      inject: ['sandboxPolicy'],
      apply(ctx: Context) {
        ctx.provide('sandbox', sandbox)
        ctx.provide('subprocess', subprocess)
        new SandboxBashExecutor(ctx, config)
      },
    })
  // Without the job tools, as in the `minimal` preset, nothing could read or stop a background command.
  await realm.plugin(tool, { enableRunInBackground: !!scope.tools.get('job_output', agent) })
  if (!scope.tools.get('bash', agent)) throw new Error("DSH's bash tool did not start")
}

/** The executor asks to confine `bash -c COMMAND` and spawns what it is given or, in full access, spawns that. */
function standIns(
  backend: ShellBackend,
  SandboxUnavailable: new (mode: SandboxPolicy['mode'], detail: string) => Error,
) {
  const confinedCommands = new WeakMap<readonly string[], { command: string; mode: SandboxMode }>()
  const commandIn = ([program, flag, command, ...rest]: readonly string[]) => {
    if (program === 'bash' && flag === '-c' && command !== undefined && rest.length === 0) return command
    throw new Error(
      'this DSH starts bash in a way that dsh-tack does not know; disable the row tack-git-bash',
    )
  }
  const sandbox = {
    confine(argv: readonly string[], policy: SandboxPolicy, signal?: AbortSignal): Confined {
      try {
        const command = commandIn(argv)
        return whenConfined(backend.confine(policy, signal), (confined) => {
          confinedCommands.set(confined.argv, { command, mode: policy.mode })
          return confined
        })
      } catch (error) {
        throw error instanceof Unavailable ? new SandboxUnavailable(policy.mode, error.message) : error
      }
    },
  }
  const subprocess = {
    spawn(spec: SubprocessSpawnSpec): SubprocessHandle {
      const confined = confinedCommands.get(spec.argv)
      if (confined) return backend.spawn(confined.command, confined.mode, spec)
      return backend.spawn(commandIn(spec.argv), 'danger-full-access', spec)
    },
  }
  return { sandbox, subprocess }
}
