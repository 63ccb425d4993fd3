// Checks a shortened log against the file that it names.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'

const HEADING = /^\[shortened; .* lines of (.*)\]\n/gm

export function originalsOf(result: string): string[] {
  return [...result.matchAll(HEADING)].map(([, path]) => path)
}

/** From `firstLine` on, each line of the original is shown or is inside a stated range, in order. */
export function assertAccountedFor(result: string, firstLine = 1): void {
  const [path] = originalsOf(result)
  assert.ok(path, `not shortened: ${result.slice(0, 500)}`)
  const linesOf = (text: string) => text.replace(/\n$/, '').split('\n')
  const original = linesOf(readFileSync(path, 'utf8'))
  let next = firstLine
  for (const line of linesOf(result.replace(HEADING, ''))) {
    const [, first, last = first] = line.match(/^\[… (\d+)(?:-(\d+))?(?:: .*)?\]$/) ?? []
    if (first) assert.equal(Number(first), next)
    else assert.equal(line, original[next - 1].trimEnd())
    next = Number(last ?? next) + 1
  }
  assert.equal(next, original.length + 1)
}
