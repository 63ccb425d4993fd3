// Starts one Git Bash through DSH's sandbox and subprocess services. Commands and the check both come this way.
import type { ConfinedArgv, SandboxPolicy } from '@deepseek-ai/dsh-sandbox'
import type { SubprocessHandle, SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { type GitBash, nativeDirectory } from '../addon.ts'
import { confine, service } from '../dsh/shell.ts'
import type { GitBashRow } from './settings.ts'

export class Launcher {
  readonly #row: GitBashRow
  readonly #bash: GitBash
  readonly #temp: string

  constructor(row: GitBashRow, bash: GitBash, temp: string) {
    this.#row = row
    this.#bash = bash
    this.#temp = temp
  }

  unconfined(): string[] {
    return this.#bash.argv('danger-full-access', nativeDirectory(), this.#temp)
  }

  /** DSH's runner, then the guard, then bash. A promise on the hosts whose sandbox gives one. */
  confine(policy: SandboxPolicy, signal?: AbortSignal, seen?: (confined: ConfinedArgv) => void) {
    const { guardExitCode, guardSignature } = this.#row.addon.gitBashConstants()
    const rule = { allowedExitCodes: [guardExitCode], fatalSignatures: [guardSignature] }
    const argv = this.#bash.argv(policy.mode, nativeDirectory(), this.#temp)
    return confine(this.#row.ctx, argv, policy, signal, (confined) => {
      seen?.(confined)
      return { ...confined, runnerFailureRules: [...confined.runnerFailureRules, rule] }
    })
  }

  /** `spec.argv` comes from one of the two methods above. */
  spawn(command: string, spec: SubprocessSpawnSpec): SubprocessHandle {
    const handle = service(this.#row.ctx, 'subprocess').spawn({
      ...spec,
      cwd: this.#bash.windowsPath(spec.cwd, this.#temp),
      env: { ...spec.env, ...this.#bash.environment() },
      stdio: { ...spec.stdio, stdin: { data: this.#bash.input(command) } },
    })
    const done = handle.done.then((outcome) => {
      const signal = outcome.exitCode && this.#row.addon.gitBashSignal(outcome.exitCode)
      return signal ? { exitCode: null, signal: signal as NodeJS.Signals } : outcome
    })
    return {
      ...handle,
      done,
      collected: handle.collected,
      terminate: () => handle.terminate(),
      waitForExit: (signal) => handle.waitForExit(signal),
    }
  }
}
