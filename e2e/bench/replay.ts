// The bytes sent to the model for one scripted task on a real package, with the bundle and without.
import { cpSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Row } from '../bench.ts'
import { install } from '../support/build.ts'
import { Dsh } from '../support/dsh.ts'
import { hosts } from '../support/hosts.ts'
import { jsonBytes } from '../support/measure.ts'
import { bash, call, edit, read, type Step } from '../support/model.ts'
import { scratch } from '../support/scratch.ts'

const SOURCE = 'toolz/itertoolz.py'
const [RIGHT, WRONG] = ['itertools.islice(seq, 0, None, n)', 'itertools.islice(seq, 1, None, n)']
const LOOKS = {
  'reading the file': read(SOURCE),
  'reading one symbol': call('context_lens_code', { filePath: SOURCE, symbol: 'take_nth' }),
}

export default async function* (): AsyncGenerator<Row> {
  for (const host of hosts) {
    const alone = await fixBug(new Dsh(host, 'headless'), read(SOURCE))
    const peer = { name: 'DSH alone', value: alone.sent }
    const dsh = await Dsh.install(host)
    for (const [how, look] of Object.entries(LOOKS)) {
      const { sent } = await fixBug(dsh, look)
      yield {
        case: `${host.name}: fixing a bug in toolz, ${how}`,
        unit: 'KB',
        ours: sent,
        peer,
        target: { ratio: 2 },
      }
    }
    yield { case: `${host.name}: of that, DSH's own prompt and tool schemas`, unit: 'KB', ours: alone.fixed }
  }
}

/** Runs the tests, looks at the code, mends a planted fault and runs them again. Gives the KB of all requests. */
async function fixBug(dsh: Dsh, look: Step) {
  const python = install('pypi', 'toolz==1.0.0', 'pytest==8.4.2')
  const cwd = scratch()
  cpSync(join(python, globSync('lib/*/site-packages/toolz', { cwd: python })[0]), join(cwd, 'toolz'), {
    recursive: true,
  })
  writeFileSync(join(cwd, SOURCE), readFileSync(join(cwd, SOURCE), 'utf8').replace(RIGHT, WRONG))
  const tests = bash('python -m pytest -v toolz/tests')
  const env = { PATH: [join(python, 'bin'), process.env.PATH].join(delimiter) }
  const { requests, results } = await dsh.run(cwd, [tests, look, edit(SOURCE, WRONG, RIGHT), tests], {
    env,
  })
  if (!/\b1 failed/.test(results[0]) || /\d failed|exit code/.test(results.at(-1))) {
    throw new Error(`the task did not go as scripted:\n${results.join('\n')}`)
  }
  const sizes = requests.map(({ body }) => jsonBytes([body.system, body.messages, body.tools]) / 1000)
  return { sent: sizes.reduce((sum, size) => sum + size), fixed: sizes[0] * sizes.length }
}
