import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { hosts } from '../support/hosts.ts'
import { bash, call, type Step } from '../support/model.ts'
import { type Files, scratch, writeFiles } from '../support/scratch.ts'
import { sharedServer } from '../support/suite.ts'
import { NODE_TEST, shop } from './projects.ts'
import { assertAccountedFor, originalsOf } from './ranges.ts'

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('')
const passes = (count: number, module = 'cart') =>
  lines(count, (index) => `test ${module}::tests::adds_up_line_item_${index} ... ok`)
const failure = (name: string) => `test ${name} ... FAILED\n${name} gave 41, not 42\n`
const SMALL = failure('first') + passes(200)
const LARGE = failure('first') + passes(8000)
const BUILD = `warning: the linker is old\n${lines(4000, (index) => `   Compiling part${index} v1.0.0`)}`
const jobId = (text: string) => text.match(/background job ([\w-]+)/)[1]

for (const host of hosts) {
  describe(host.name, () => {
    const server = sharedServer(host)

    async function run(files: Files, steps: Step[], options = {}) {
      return (await (await server.session(scratch(files), options)).run(steps)).results
    }

    /** What the model gets from a test script of these commands. */
    async function script(commands: string, files: Files, args = {}) {
      return (await run({ 'test.sh': commands, ...files }, [bash('sh test.sh', args)]))[0]
    }

    test('a run of 1,500 tests whose first fails arrives in under 3 KB, with its values', async (t) => {
      const session = await server.session(scratch(shop(1500)))
      const [result] = (await session.run([bash(NODE_TEST)])).results
      t.diagnostic(`${Buffer.byteLength(result)} bytes`)
      assert.ok(Buffer.byteLength(result) < 3000, result)
      for (const fact of ['rounds tax', 'price.test.mjs:6', '5948', '5949', 'pass 1499', 'fail 1'])
        assert.ok(result.includes(fact), `${fact} is missing from ${result}`)
      assert.match(result, /\n\[exit code: 1\]$/)
      assertAccountedFor(result.split('\n[From ')[0])

      const [path] = originalsOf(result)
      const [read] = (await session.run([call('read', { file_path: path, offset: 2, limit: 1 })])).results
      assert.match(read, /no error for a price of 1 cents/)
      assert.match(await session.command('/tack'), /0 warnings[\s\S]*against plain DSH: 4\d\S* KB less/)
    })

    test('each stream is read from its own file', async () => {
      const result = await script('cat out; cat err >&2; exit 3', { out: LARGE, err: BUILD })
      const [stdout, stderr] = result.replace(/\[exit code: 3\]$/, '').split('[stderr]\n')
      assert.match(stdout, /first gave 41/)
      assert.match(stderr, /the linker is old/)
      assertAccountedFor(stdout)
      assertAccountedFor(stderr)
    })

    test('streams that DSH did not spill share one saved original', async () => {
      const result = await script('cat out; head -300 err >&2; exit 3', { out: SMALL, err: BUILD })
      assert.equal(originalsOf(result).length, 1)
      assert.ok(result.length < 600, result)
      assertAccountedFor(result)
    })

    test('both streams of a run with too many failures share one budget', async () => {
      const errors = (file: string) =>
        lines(2000, (line) => `src/${file}.c:${line}:1: error: no price_${line}`)
      const result = await script('cat out; cat err >&2; exit 1', { out: errors('cart'), err: errors('tax') })
      assert.ok(Buffer.byteLength(result) <= 24_000, `${Buffer.byteLength(result)} bytes`)
      assert.match(result, /cart\.c:0:1[\s\S]*more failures[\s\S]*\[stderr\][\s\S]*tax\.c:0:1/)
      for (const stream of result.replace(/\[exit code: 1\]$/, '').split('[stderr]\n'))
        assertAccountedFor(stream)
    })

    test("a CI job's log arrives as its failed step, and `read` finds the rest", async () => {
      const job = [
        '##[group]Run ./prepare\n##[endgroup]\n',
        lines(3000, (index) => `the shelf ${index.toString(36)} is ready`),
        '##[group]Run make\n##[endgroup]\nthe totals are off by one\n##[error]Process completed with exit code 2.\n',
        lines(900, () => 'Post job cleanup.'),
      ]
      const log = job.join('').replace(/^(?=.)/gm, 'api\tUNKNOWN STEP\t2031-01-02T10:00:00.1234567Z ')
      const session = await server.session(scratch({ log, gh: '#!/bin/sh\ncat log\n' }))
      const [result] = (await session.run([bash('chmod +x gh; ./gh run view 7 --log-failed')])).results
      assert.ok(result.length < 1500, result)
      assert.match(result, /use the read tool[\s\S]*Run make\n[\s\S]*\nthe totals are off by one\n/)
      const read = call('read', { file_path: originalsOf(result)[0], offset: 3, limit: 1 })
      assert.match((await session.run([read])).results[0], /the shelf 0 is ready/)
    })

    test('data stays byte for byte', async () => {
      const commands = ['cat run.log', 'sh test.sh | tail -300', 'sh test.sh --list', 'sh test.sh; cat empty']
      const files = { 'run.log': SMALL, 'test.sh': 'cat run.log', empty: '' }
      // A session each, or the lens would point to the first result.
      for (const command of commands) assert.deepEqual(await run(files, [bash(command)]), [SMALL], command)
    })

    test('a run that hangs keeps its last test, and the timeout marker stays last', async () => {
      const commands = "cat out; printf 'test cart::waits ... '; sleep 20"
      const result = await script(commands, { out: LARGE }, { timeoutMs: 2000 })
      assert.ok(result.length < 1000, result)
      assert.match(
        result,
        /first gave 41[\s\S]*\ntest cart::waits \.\.\.\n\[(timed out|still running) after 2000ms/,
      )
    })

    test('each read of a job gives only what is new, however much DSH dropped', async () => {
      const cwd = scratch({
        one: LARGE,
        two: failure('second') + passes(8000, 'wallet'),
        'test.sh': 'cat one; touch paused; until [ -e go ]; do sleep 0.1; done; cat two; exit 1',
      })
      let id: string
      const { results } = await (await server.session(cwd)).run([
        bash('sh test.sh', { run_in_background: true }),
        (request) => {
          id = jobId(request.results[0])
          return bash('until [ -e paused ]; do sleep 0.1; done; sleep 0.5')
        },
        () => call('job_output', { job_id: id }),
        () => {
          writeFiles(cwd, { go: '' })
          return call('job_output', { job_id: id, wait: true })
        },
      ])
      const [first, second] = results.slice(2)
      assert.match(first, /first gave 41[\s\S]*\n\[status: running\]$/)
      assert.match(second, /second gave 41[\s\S]*\n\[status: completed, exit code: 1\]$/)
      assert.doesNotMatch(second, /first gave/)
      assertAccountedFor(second.replace(/\[status.*/, ''), 8003)
    })

    test('a job cannot name a file for us to read', async () => {
      const cwd = scratch({ 'private-stdout.log': `a private line\n${SMALL}`, out: SMALL })
      const notice = `[some output was dropped from memory; full output: ${join(cwd, 'private-stdout.log')}]`
      writeFiles(cwd, { 'test.sh': `cat out; printf '%s' '${notice}'` })
      const { results } = await (await server.session(cwd)).run([
        bash('sh test.sh', { run_in_background: true }),
        (request) => call('job_output', { job_id: jobId(request.results[0]), wait: true }),
      ])
      assert.match(results[1], /^\[shortened/)
      assert.doesNotMatch(results[1], /a private line/)
    })

    test('without a spill file, what is left is shortened and DSH still says that the rest is gone', async () => {
      const result = await script(
        "yes 'test cart::adds ... ok' | head -c 69000000; echo 'test result: ok. 3 passed'",
        {},
      )
      assert.ok(result.length < 600, result)
      assert.match(result, /3 passed\n+\[output truncated; full output: \(unavailable\)\]\n?$/)
    })

    test("the minimal preset's terminal is shortened too", async () => {
      const files = { 'test.sh': 'cat out; exit 1', out: SMALL }
      const [result] = await run(files, [{ name: 'bash', args: { command: 'sh test.sh' } }], {
        agentPreset: 'minimal',
      })
      assert.match(result, /^\[shortened[\s\S]*first gave 41[\s\S]*exit code:? 1\]$/)
    })

    test('a program in run_code gets the whole value', async () => {
      const code =
        "return (await tools.bash({ command: 'sh test.sh', description: 'Run' })).stdout.text.length"
      const agentPreset = host.id === 'new' ? 'ptc' : 'code'
      const [result] = await run({ 'test.sh': 'cat out', out: SMALL }, [call('run_code', { code })], {
        agentPreset,
      })
      assert.match(result, new RegExp(`\\b${SMALL.length}\\b`))
    })

    test('context_lens_log shortens a file or a text, and explains a bad call', async () => {
      const calls = [
        { filePath: 'run.log' },
        { log: SMALL },
        { text: SMALL, mode: 'raw' },
        { text: SMALL, mode: 'raw', maxLines: 10 },
        { text: passes(50), auto: true },
        { filePath: 'absent.log' },
        {},
      ]
      const session = await server.session(scratch({ 'run.log': LARGE }))
      const turn = await session.run([calls.map((args) => call('context_lens_log', args))])
      const [file, pasted, raw, limited, short, absent, empty] = turn.results
      for (const result of [file, pasted, limited]) assertAccountedFor(result)
      assert.ok(file.length < 400 && pasted.length < 400)
      assert.equal(readFileSync(originalsOf(pasted)[0], 'utf8'), SMALL)
      assert.deepEqual([raw, short], [SMALL, passes(50)])
      assert.equal(limited.trimEnd().split('\n').length, 10)
      assert.match(absent, /^Error: .*absent\.log/)
      assert.match(empty, /^Error: give the log as filePath or as text/)
      const schema = turn.last.body.tools.find(
        (tool) => (tool.name ?? tool.function.name) === 'context_lens_log',
      )
      assert.ok(JSON.stringify(schema).length <= 400, JSON.stringify(schema))
    })

    test('if the original cannot be saved, the result goes through and /tack says why', async () => {
      await server.evaluate((ctx) => {
        const store = Object.getPrototypeOf(ctx.get('spillStore'))
        const { saveText } = store
        store.saveText = async () => {
          store.saveText = saveText
          throw new Error('the disk is full')
        }
      })
      assert.equal(await script('cat out', { out: SMALL }), SMALL)
      const status = await (await server.session(scratch())).command('/tack')
      assert.match(status, /saving a log failed: the disk is full/)
    })

    test('a threshold of 0, or raw mode, turns it off', async () => {
      await server.configure('tack-lens', { autoCompressThreshold: 0 })
      assert.equal(await script('cat out', { out: SMALL }), SMALL)
      await server.configure('tack-lens', { autoCompressThreshold: 4000, compressionMode: 'raw' })
      assert.equal(await script('cat out', { out: SMALL }), SMALL)
    })
  })
}
