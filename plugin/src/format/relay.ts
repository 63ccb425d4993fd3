// A small confined process that starts a native formatter for us. Forking DSH and setting up a sandbox for
// each run costs more than the formatter does.
import type { FormatInvocation, FormatOutput } from '../addon.ts'

// An argument rather than a file, because the sandbox may hide the place where we are installed.
const SOURCE = `
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const [head, input] = line.split(' ').map((part) => Buffer.from(part, 'base64'))
  const { argv, cwd, env, maxBuffer } = JSON.parse(head)
  const options = { input, cwd, env: { ...process.env, ...env }, maxBuffer }
  const { error, status, stdout, stderr } = require('node:child_process').spawnSync(argv[0], argv.slice(1), options)
  const parts = error ? [] : [Buffer.from(String(status ?? '')), stdout, stderr]
  process.stdout.write(parts.map((part) => part.toString('base64')).join(' ') + '\\n')
})`

/** `run`, as a request to the relay. The program is among its arguments, so that each tool has its own. */
export function relayed(run: FormatInvocation, node: string, maxBuffer: number): FormatInvocation {
  const head = Buffer.from(JSON.stringify({ argv: run.argv, cwd: run.cwd, env: run.env, maxBuffer }))
  return {
    ...run,
    argv: [node, '--input-type=commonjs', '--eval', SOURCE, ...run.argv.slice(0, 1)],
    env: {},
    input: Buffer.from(`${head.toString('base64')} ${run.input.toString('base64')}\n`),
    lifetime: 'warm',
  }
}

/** What came of the formatter, or `undefined` if the relay could not run it. */
export function fromRelay(output: FormatOutput): FormatOutput | undefined {
  if (output.kind !== 'exited') return output.kind === 'timed-out' ? output : undefined
  const parts = Buffer.from(output.stdout).toString('latin1').split(' ')
  const [status, stdout, stderr] = parts.map((part) => Buffer.from(part, 'base64'))
  if (output.code !== 0 || !status || !stdout || !stderr) return undefined
  const code = status.length > 0 ? Number(status.toString()) : undefined
  return { kind: 'exited', code, stdout, stderr: stderr.toString() }
}
