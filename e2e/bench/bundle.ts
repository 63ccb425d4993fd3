// What the whole bundle costs DSH.
import { Tour } from '../base/tour.ts'
import type { Row } from '../bench.ts'
import { Dsh } from '../support/dsh.ts'
import { hosts } from '../support/hosts.ts'
import { jsonBytes, median, race } from '../support/measure.ts'
import { call } from '../support/model.ts'
import { packed } from '../support/package.ts'

// Two launches differ by more than the bundle adds, so it takes many to see it.
const LAUNCHES = 61

export default async function* (): AsyncGenerator<Row> {
  for (const host of hosts) {
    const [ours, bare] = [await Dsh.install(host), new Dsh(host, 'headless')]
    const empty = await Dsh.install(host, 'headless', [emptyBundle()])
    const { cwd } = new Tour(ours.home)

    const launch = (dsh: Dsh) => () => firstRequest(dsh, cwd)
    const boot = await race({ ours: launch(ours), bare: launch(bare), empty: launch(empty) }, LAUNCHES)
    const added = ({ ms }) => (ms / boot.bare.ms - 1) * 100
    yield {
      case: `${host.name}: added to the ${Math.round(boot.bare.ms)} ms from launch to the first request`,
      unit: '%',
      ours: added(boot.ours),
      peer: { name: 'six rows that do nothing', value: added(boot.empty) },
      target: { most: 3 },
    }
    const schemas = (boot.ours.schemaBytes - boot.bare.schemaBytes) / 1000
    yield { case: `${host.name}: our tool schemas`, unit: 'KB', ours: schemas, target: { most: 3 } }

    const step = await race({ ours: () => idleStep(ours, cwd), bare: () => idleStep(bare, cwd) }, 5)
    yield {
      case: `${host.name}: added to an idle step of ${step.bare.ms.toFixed(1)} ms`,
      unit: 'ms',
      ours: step.ours.ms - step.bare.ms,
      target: { most: 2 },
    }
  }
}

/** A bundle with as many rows as ours, which shows what DSH itself spends on them. */
function emptyBundle(): string {
  const names = ['a', 'b', 'c', 'd', 'e', 'f']
  const dsh = { bundle: { patch: 'patch.yml' } }
  return packed({
    'package.json': JSON.stringify({ name: 'empty', version: '1.0.0', type: 'module', dsh }),
    'patch.yml': JSON.stringify([{ insert: names.map((id) => ({ id, name: `empty/${id}.js` })) }]),
    ...Object.fromEntries(names.map((name) => [`${name}.js`, 'export function apply() {}'])),
  })
}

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
