import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { scratch, tack } from '../support/scratch.ts'
import { assertAccountedFor, originalsOf } from './ranges.ts'

const log = (passes: number) =>
  `test cart::first ... FAILED\n${'test cart::adds ... ok\n'.repeat(passes)}done\n`

test('a file is shortened, and its ranges refer to it', () => {
  const path = join(scratch({ 'run.log': log(100) }), 'run.log')
  const { status, stdout } = tack(['log', path, '--exit', '101'])
  assert.equal(status, 0)
  assert.deepEqual(originalsOf(stdout), [path])
  assertAccountedFor(stdout)
})

test('what comes through a pipe is kept in the cache', () => {
  for (const input of [log(100), log(50_000)]) {
    const { stdout } = tack(['log'], { input })
    assert.equal(readFileSync(originalsOf(stdout)[0], 'utf8'), input)
    assertAccountedFor(stdout)
  }
})

test('raw mode, data and a log with little to save come out as they went in', () => {
  const input = log(100)
  assert.equal(tack(['log', '--mode', 'raw'], { input }).stdout, input)
  assert.equal(tack(['log', '--command', 'cat run.log'], { input }).stdout, input)
  assert.equal(tack(['log'], { input: log(5) }).stdout, log(5))
  assert.equal(tack(['log'], { input: '' }).stdout, '')
})

test('a log of which no copy can be kept is printed whole', () => {
  const blocked = join(scratch({ file: '' }), 'file')
  const env = { HOME: blocked, XDG_CACHE_HOME: blocked, LOCALAPPDATA: blocked }
  const { stdout, stderr } = tack(['log'], { input: log(100), env })
  assert.equal(stdout, log(100))
  assert.match(stderr, /no copy could be kept/)
})

test('a missing file is a failure, and a wrong option is bad usage', () => {
  const missing = tack(['log', 'absent.log'])
  assert.equal(missing.status, 1)
  assert.match(missing.stderr, /cannot read absent\.log/)
  assert.equal(tack(['log', '--mode', 'fast']).status, 2)
  assert.equal(tack(['log', '--max-lines', '0']).status, 2)
})
