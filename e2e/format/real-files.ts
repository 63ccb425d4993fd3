// Real code that no formatter has seen: the standard library of the Python that runs Black.
import { execFileSync } from 'node:child_process'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { tack, writeFiles } from '../support/scratch.ts'
import { contents, path, project, venv } from './tools.ts'

export interface Trial {
  name: string
  before: string
  /** `before`, with one untidy line added. */
  edited: string
  /** What we made of the edit. */
  result: string
  /** Formats a text whole. */
  ruff(text: string): string
}

/** Adds a line to each of `count` files that are not in Ruff's format, and runs `dsh-tack format --before`. */
export function* oneLineEdits(count: number): Generator<Trial> {
  const query = ['-c', 'import sysconfig; print(sysconfig.get_path("stdlib"))']
  const library = execFileSync(join(venv(), 'bin/python'), query, { encoding: 'utf8' }).trim()
  const cwd = project({ 'ruff.toml': '' }, [])
  const ruff = (input: string) =>
    execFileSync(join(venv(), 'bin/ruff'), ['format', '-'], { cwd, input, encoding: 'utf8' })
  let left = count
  for (const name of globSync('[a-z]*.py', { cwd: library }).sort()) {
    const before = readFileSync(join(library, name), 'utf8')
    const statements = [...before.matchAll(/^( +)return \w+\n/gm)]
    if (statements.length < 3 || ruff(before) === before) continue
    const { index, 1: indent } = statements[statements.length >> 1]
    const edited = `${before.slice(0, index)}${indent}probe=len( 'a' )\n${before.slice(index)}`
    // That line was inside a string.
    if (ruff(edited).includes('probe=len')) continue
    writeFiles(cwd, { 'a.py': edited, before })
    const { status, stderr } = tack(['format', 'a.py', '--before', 'before'], { cwd, env: { PATH: path() } })
    if (status !== 0) throw new Error(`${name}: ${stderr}`)
    yield { name, before, edited, result: contents(cwd, 'a.py'), ruff }
    if (--left === 0) return
  }
  throw new Error(`${library} has too few files`)
}

/** How many lines of `after` lie between the first difference and the last: never less than a diff's count. */
export function changedSpan(before: string, after: string): number {
  const [old, now] = [before.split('\n'), after.split('\n')]
  const common = (a: string[], b: string[]) => b.findIndex((line, index) => line !== a[index])
  const start = common(old, now)
  return start < 0 ? 0 : Math.max(0, now.length - start - common(old.toReversed(), now.toReversed()))
}
