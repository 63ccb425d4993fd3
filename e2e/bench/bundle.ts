// What the whole bundle costs DSH, and what it saves on one task.
import { cpSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { Tour } from '../base/tour.ts'
import type { Row } from '../bench.ts'
import { edit, read } from '../format/tools.ts'
import { install } from '../support/build.ts'
import { Dsh } from '../support/dsh.ts'
import { hosts } from '../support/hosts.ts'
import { median, race } from '../support/measure.ts'
import { bash, call, type Request, type Step } from '../support/model.ts'
import { scratch } from '../support/scratch.ts'

const PEER = 'DSH alone'

export default async function* (): AsyncGenerator<Row> {
  for (const host of hosts) {
    const [ours, bare] = [await Dsh.install(host), new Dsh(host, 'headless')]
    const { cwd } = new Tour(ours.home)
    const both = (measure: (dsh: Dsh) => Promise<object>, rounds: number) =>
      race({ ours: () => measure(ours), bare: () => measure(bare) }, rounds)

    const boot = await both((dsh) => firstRequest(dsh, cwd), 21)
    yield {
      case: `${host.name}: added to the ${Math.round(boot.bare.ms)} ms from launch to the first request`,
      unit: '%',
      ours: (boot.ours.ms / boot.bare.ms - 1) * 100,
      target: { most: 3 },
    }
    const schemas = (boot.ours.schemaBytes - boot.bare.schemaBytes) / 1000
    yield { case: `${host.name}: our tool schemas`, unit: 'KB', ours: schemas, target: { most: 3 } }

    const step = await both((dsh) => idleStep(dsh, cwd), 5)
    yield {
      case: `${host.name}: added to an idle step of ${step.bare.ms.toFixed(1)} ms`,
      unit: 'ms',
      ours: step.ours.ms - step.bare.ms,
      target: { most: 2 },
    }

    const peer = { name: PEER, value: await fixBug(bare, [read(SOURCE)]) }
    for (const [how, look] of [
      ['the same calls', [read(SOURCE)]],
      ['one symbol in place of the whole file', LOOK_WITH_LENS],
    ] as const) {
      const sent = await fixBug(ours, [...look])
      yield {
        case: `${host.name}: sent to fix a bug in toolz, ${how}`,
        unit: 'KB',
        ours: sent,
        peer,
        target: { ratio: 2 },
      }
    }
  }
}

const jsonBytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value))

async function firstRequest(dsh: Dsh, cwd: string) {
  const launched = performance.now()
  const { last } = await dsh.run(cwd, [])
  return { ms: last.at - launched, schemaBytes: jsonBytes(last.body.tools) }
}

/** The time between requests while the model reads a file that no rule concerns. */
async function idleStep(dsh: Dsh, cwd: string) {
  const steps = Array.from({ length: 80 }, (_, at) => call('read', { file_path: 'notes.txt', limit: at + 1 }))
  const { requests } = await dsh.run(cwd, steps)
  return { ms: median(requests.slice(1).map(({ at }, index) => at - requests[index].at)) }
}

const SOURCE = 'toolz/itertoolz.py'
const [RIGHT, WRONG] = ['itertools.islice(seq, 0, None, n)', 'itertools.islice(seq, 1, None, n)']
// DSH allows an edit only after a read, and a short one will do.
const LOOK_WITH_LENS = [
  call('context_lens_code', { filePath: SOURCE, symbol: 'take_nth' }),
  ({ results }: Request) =>
    call('read', { file_path: SOURCE, offset: Number(results[0].match(/(\d+)-\d+/)[1]), limit: 10 }),
]

/** Runs the tests, looks at the code, mends a planted fault and runs them again. Gives the KB of all requests. */
async function fixBug(dsh: Dsh, look: Step[]): Promise<number> {
  const python = install('pypi', 'toolz==1.0.0', 'pytest==8.4.2')
  const cwd = scratch()
  cpSync(join(python, globSync('lib/*/site-packages/toolz', { cwd: python })[0]), join(cwd, 'toolz'), {
    recursive: true,
  })
  writeFileSync(join(cwd, SOURCE), readFileSync(join(cwd, SOURCE), 'utf8').replace(RIGHT, WRONG))
  const tests = bash('python -m pytest -v toolz/tests')
  const env = { PATH: [join(python, 'bin'), process.env.PATH].join(delimiter) }
  const { requests, results } = await dsh.run(cwd, [tests, ...look, edit(SOURCE, WRONG, RIGHT), tests], {
    env,
  })
  if (!/\b1 failed/.test(results[0]) || /\d failed|exit code/.test(results.at(-1))) {
    throw new Error(`the task did not go as scripted:\n${results.join('\n')}`)
  }
  return (
    requests.reduce((sum, { body }) => sum + jsonBytes([body.system, body.messages, body.tools]), 0) / 1000
  )
}
