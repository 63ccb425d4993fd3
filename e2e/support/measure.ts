// Timing for the benchmarks. Contenders take turns, so that a busy machine slows them alike.
import { execFileSync } from 'node:child_process'
import { xtask } from './build.ts'
import { environment } from './scratch.ts'

export interface Cost {
  wallMs: number
  /** User and system time, children included. */
  cpuMs: number
  peakBytes: number
  outputBytes: number
}

/** One run of a command, in a scratch home. `stdin` is a file. Fails on an exit code not in `exitCodes`. */
export function cost(
  argv: string[],
  options: { cwd?: string; env?: object; stdin?: string; exitCodes?: number[] } = {},
): Cost {
  const stdin = options.stdin ? ['--stdin', options.stdin] : []
  const env = { ...environment(), ...options.env }
  const json = execFileSync(xtask, ['measure', ...stdin, '--', ...argv], {
    cwd: options.cwd,
    env,
    stdio: 'pipe',
  })
  const { exitCode, ...measured } = JSON.parse(json.toString())
  if (!(options.exitCodes ?? [0]).includes(exitCode))
    throw new Error(`${argv.join(' ')} exited with ${exitCode}`)
  return measured
}

/** The wall time of `work`, in this process. */
export async function timed(work: () => unknown): Promise<{ wallMs: number }> {
  const started = performance.now()
  await work()
  return { wallMs: performance.now() - started }
}

/** Runs each contender once to warm up and then `rounds` times, in turn. Gives the median of each figure. */
export async function race(contenders: Record<string, () => object | Promise<object>>, rounds = 9) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]))
  for (let round = 0; round <= rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const sample = await run()
      if (round > 0) samples[name].push(sample)
    }
  }
  const medians = (runs) =>
    Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]))
  return Object.fromEntries(Object.entries(samples).map(([name, runs]) => [name, medians(runs)]))
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
}

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value))
}
