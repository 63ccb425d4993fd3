// The benchmark's chart: one bar for each row whose target is to be at least twice as cheap as a peer.
import type { Row } from '../bench.ts'

const [LABELS, BARS, LINE] = [560, 300, 22]

export function chart(results: (Row & { feature: string })[]): string {
  const rows = results.filter(({ target }) => target?.ratio >= 2)
  const ratios = rows.map(({ ours, peer }) => peer.value / ours)
  const width = (ratio: number) => ((ratio / Math.max(...ratios)) * BARS).toFixed(1)
  const bars = rows.map(({ feature, case: name, peer, target }, at) => {
    const label = `${feature}: ${name}, against ${peer.name}`.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
    const colour = ratios[at] >= target.ratio ? '#4176e6' : '#d9822b'
    return `<g transform="translate(${LABELS} ${(at + 1.5) * LINE})">
<text x="-8" y="11" text-anchor="end">${label}</text>
<rect width="${width(ratios[at])}" height="14" fill="${colour}"/>
<rect x="${width(target.ratio)}" y="-2" width="1.5" height="18"/>
<text x="${width(Math.max(ratios[at], target.ratio))}" dx="6" y="11">${ratios[at].toFixed(1)}x</text></g>`
  })
  const size = `width="${LABELS + BARS + 50}" height="${(rows.length + 2) * LINE}"`
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="11">
<title>Each peer's cost divided by ours</title>
<rect ${size} fill="#fff"/>
<text x="10" y="18" font-weight="bold">Each peer's cost divided by ours. The black mark is the target, and an orange bar misses it.</text>
${bars.join('\n')}
</svg>
`
}
