// One scratch installation of DSH, with the packed bundle added the way a user adds it.
import { execFile } from 'node:child_process'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { tarball } from './build.ts'
import type { Host } from './hosts.ts'
import { Model, type Step, Turn } from './model.ts'
import { environment, scratch, writeFiles } from './scratch.ts'

// These would dial out, or call the model outside the script.
const SILENCED_ROWS = ['session-telemetry-otel', 'session-title-llm', 'tool-web', 'web-search-deepseek']

export interface Launch {
  /** Loader patch rows for this run, such as `{ id: 'tack-lens', config: { … } }`. */
  patch?: object[]
  env?: Record<string, string>
  permission?: 'read-only' | 'workspace-write' | 'danger-full-access'
  /** A command that is given DSH's own as its last arguments, and executes it. */
  wrapper?: string[]
}

export class Dsh {
  readonly host: Host
  readonly profile: 'headless' | 'web'
  readonly home = scratch({
    '.dsh/cordis.patch.yml': JSON.stringify(SILENCED_ROWS.map((id) => ({ id, disabled: true }))),
  })
  readonly env = environment(this.home)
  readonly #command: string[]

  constructor(host: Host, profile: 'headless' | 'web') {
    this.host = host
    this.profile = profile
    this.#command = host.command()
  }

  static async install(host: Host, profile: 'headless' | 'web' = 'headless', packages = [tarball]) {
    const dsh = new Dsh(host, profile)
    for (const name of packages) await dsh.plugin('add', name)
    return dsh
  }

  /** Where the bundle was installed. */
  get bundleDirectory(): string {
    return join(this.env.DSH_HOME, 'profiles', this.profile, 'node_modules', 'dsh-tack')
  }

  /** `dsh plugin …`. It keeps the caller's npm settings and variables, which say how to reach the registry. */
  plugin(...args: string[]) {
    const [file, ...lead] = this.#command
    const env = { npm_config_userconfig: join(homedir(), '.npmrc'), ...process.env, ...this.env }
    return promisify(execFile)(file, [...lead, 'plugin', '--profile', this.profile, ...args], {
      cwd: this.home,
      env,
    })
  }

  /** How to start this profile. */
  invocation({ patch = [], env, permission, wrapper = [] }: Launch) {
    const [file, ...lead] = [...wrapper, ...this.#command]
    const folder = scratch()
    writeFiles(folder, { 'patch.yml': JSON.stringify(patch) })
    return {
      file,
      args: [...lead, '--profile', this.profile, '--patch', join(folder, 'patch.yml')],
      env: { ...this.env, ...(permission && { DSH_PERMISSION_MODE: permission }), ...env },
    }
  }

  /** Runs one headless task in `cwd`. Fails unless the turn ends normally. */
  async run(cwd: string, steps: Step[], launch: Launch & { task?: string } = {}): Promise<Turn> {
    const model = await Model.start()
    model.script(steps)
    const { file, args, env } = this.invocation(launch)
    try {
      const options = { cwd, env: { ...env, ...model.env }, timeout: 300_000, killSignal: 'SIGKILL' } as const
      const running = promisify(execFile)(file, [...args, launch.task ?? 'Do the task.'], options)
      running.child.stdin.end()
      await running
    } finally {
      model.close()
      model.rethrow()
    }
    return new Turn(model.requests)
  }
}
