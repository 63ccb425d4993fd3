// A large Claude Code history for the benchmark. It is made once, and kept beside the build.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { checkout } from '../support/build.ts'
import { writeFiles } from '../support/scratch.ts'
import { Transcript } from './transcripts.ts'

const GENERATOR = join(checkout, '..', 'shared', 'tools', 'make_history.py')
const WORDS = 'upload retry parser ledger cursor socket schema worker digest invoice'.split(' ')

/** A home folder whose `.claude` holds this many sessions, a few of which have most of the bytes. */
export function history(sessions: number, megabytes: number): string {
  const external = existsSync(GENERATOR)
  const home = join(
    checkout,
    'target',
    'histories',
    `${external ? 'shared' : 'own'}-${sessions}-${megabytes}`,
  )
  if (existsSync(home)) return home
  const partial = `${home}.partial`
  rmSync(partial, { recursive: true, force: true })
  mkdirSync(partial, { recursive: true })
  if (external) {
    const size = ['--sessions', String(sessions), '--megabytes', String(megabytes)]
    execFileSync('python3', [GENERATOR, join(partial, '.claude'), ...size])
  } else {
    const weights = Array.from({ length: sessions }, (_, rank) => 1 / (rank + 5))
    const scale = (megabytes * 1e6) / weights.reduce((sum, weight) => sum + weight)
    for (const [rank, weight] of weights.entries()) writeFiles(partial, session(rank, weight * scale).files)
  }
  renameSync(partial, home)
  return home
}

const word = (n: number) => WORDS[n % WORDS.length]
const SOURCE = Array.from({ length: 4000 }, (_, n) =>
  n % 4
    ? `  return ${word(n)}.${word(n * 7)}(${n}) // see the ${word(n * 3)}`
    : `const ${word(n)} = load("${word(n * 3)}")`,
).join('\n')

function session(rank: number, bytes: number): Transcript {
  const start = new Date(Date.UTC(2026, 5, 1, rank)).toISOString()
  const transcript = new Transcript(`/home/dev/${word(rank)}-service`, { start })
  for (let step = 0, size = 0; size < bytes; step++) {
    const before = transcript.lines.length
    const from = (step * 7919) % 100_000
    const body = SOURCE.slice(from, from + 200 + ((step * 613) % 7000))
    const file = { file_path: `${transcript.cwd}/src/${word(step)}/${word(step * 3 + rank)}.ts` }
    if (step % 12 === 0)
      transcript.user(`Fix the ${word(step)} for ticket ${rank}-${step}`).title(`Work on ${word(rank)}`)
    if (step % 300 === 299) transcript.user(`Summary:\n${body}`, { isCompactSummary: true })
    if (step % 3 === 0) transcript.call('Read', file, body, { file: { content: body } })
    if (step % 3 === 1)
      transcript.call('Edit', { ...file, new_string: body.slice(0, 400) }, 'Updated.', { originalFile: body })
    if (step % 3 === 2) transcript.call('Bash', { command: `npm test -- ${word(step)}` }, body.slice(0, 900))
    if (step % 2 === 0) transcript.reply(`The ${word(step)} now waits for the ${word(step + 3)}.`)
    for (const line of transcript.lines.slice(before)) size += line.length
  }
  return transcript
}
