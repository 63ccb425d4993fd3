// `cargo xtask bench`. Each script in `bench/` is an async generator of rows.
import { writeFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { dirname, join } from 'node:path'
import { cli } from './support/build.ts'
import { chart } from './support/chart.ts'
import { featureScripts } from './support/features.ts'

/** One figure, of which less is better. */
export interface Row {
  /** The input, and the interface that it went through. */
  case: string
  unit: 'ms CPU' | 'ms' | 'MB' | 'KB' | '%' | 'x'
  ours: number
  peer?: { name: string; value: number }
  /** The least that the peer's figure divided by ours should be, or the most that ours should be. */
  target?: { ratio: number } | { most: number }
}

const figure = (value: number, unit: string) => `${Number(value.toPrecision(3))} ${unit}`

function verdict({ ours, peer, target, unit }: Row): string {
  if (!target) return ''
  const [goal, met] =
    'ratio' in target
      ? [`${target.ratio}x`, peer.value / ours >= target.ratio]
      : [`at most ${figure(target.most, unit)}`, ours <= target.most]
  return `${goal}: ${met ? 'met' : 'MISSED'}`
}

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`)
const results = []
for await (const [feature, rows] of featureScripts(join(import.meta.dirname, 'bench'))) {
  console.log(
    `\n## ${feature}\n\n| Case | dsh-tack | Peer | Peer ÷ ours | Target |\n| --- | --- | --- | --- | --- |`,
  )
  for await (const row of rows()) {
    const { ours, peer, unit } = row
    const comparison = peer
      ? [`${peer.name}: ${figure(peer.value, unit)}`, figure(peer.value / ours, '').trim()]
      : ['', '']
    console.log(`| ${[row.case, figure(ours, unit), ...comparison, verdict(row)].join(' | ')} |`)
    results.push({ feature, ...row })
  }
}
writeFileSync(join(dirname(cli), 'bench.json'), JSON.stringify(results, null, 2))
writeFileSync(join(dirname(cli), 'bench.svg'), chart(results))
