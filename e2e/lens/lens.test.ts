// The lens on DSH's own tools. Above all, the model is never pointed at text that it lacks.
import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { hosts } from '../support/hosts.ts'
import { jsonBytes } from '../support/measure.ts'
import { bash, call, edit, type Request, read } from '../support/model.ts'
import { type Files, scratch, writeFiles } from '../support/scratch.ts'
import type { Session } from '../support/session.ts'
import { sharedServer } from '../support/suite.ts'

/** Each function takes 12 lines, and no line but the blank ones is there twice. */
function source(functions: number): string {
  const body = (n: number) => Array.from({ length: 9 }, (_, i) => `    total += weigh('part ${n}.${i}')\n`)
  const one = (_: unknown, n: number) =>
    `def step_${n}(total):\n${body(n).join('')}    return total * ${n}\n\n`
  return Array.from({ length: functions }, one).join('')
}

const CART = source(30)
const POINTER = /\[lines \d+-\d+ (of \S+ )?are .* above/
const project = (files: Files = {}) => scratch({ '.git/HEAD': '', 'src/cart.py': CART, ...files })
const has = (text: string, file = CART) => file.split('\n').every((line) => text.includes(line))
const readCart = read('src/cart.py')

/** Runs inside the host: prunes now, or before a step. A preset keeps its pruner out of `ctx.get`'s reach. */
function pruneResults(ctx, id: string, beforeStep?: number) {
  const { store } = ctx.reflect
  const services = Object.getOwnPropertySymbols(store).map((key) => store[key])
  const pruner = services.find((service) => service?.name === 'toolResultPruner').value
  const prune = () => void pruner.pruneSession(ctx.get('agents').get(id).session)
  if (!beforeStep) return prune()
  const stop = ctx.on('agent/pre-step', ({ agent, step }, next) => {
    if (agent.id === id && step === beforeStep) {
      stop()
      prune()
    }
    return next()
  })
}

for (const host of hosts) {
  describe(`the lens on ${host.name}`, () => {
    const server = sharedServer(host)
    const prune = (session: Session) => server.evaluate(pruneResults, session.id)

    test('a repeated read is a pointer, a change from outside is shown, and asking again gives all', async () => {
      const cwd = project()
      const session = await server.session(cwd)
      const changed = CART.replace("'part 9.4')\n", "'part 9.4')\n    audit(total)\n")
      const afterChange = () => {
        writeFiles(cwd, { 'src/cart.py': changed })
        return readCart
      }
      const { results } = await session.run([readCart, afterChange, readCart])
      assert.ok(has(results[0]) && has(results[2], changed))
      assert.match(
        results[1],
        /are unchanged.*\n114: .*part 9\.4.*\n115: +audit\(total\)\n116: .*\n.*same as lines 116-/,
      )
      assert.ok(results[1].length < 900)

      // DSH draws its read card from the stored lines, if the text is still in its envelope.
      const stored = (await session.events()).filter(({ type }) => type === 'tool/result')[1]
      assert.equal(stored.data.meta.lines.length, 361)
      assert.match(results[1], /^<path>.*<\/path>\n<type>file<\/type>\n<content>\n.*\n<\/content>$/s)
    })

    test('a read that is a pointer still allows an edit, and the shell shares the sight', async () => {
      const session = await server.session(project())
      const cat = bash('cat src/cart.py')
      const { results } = await session.run([cat, readCart, edit('src/cart.py', 'part 3.4', 'part x'), cat])
      assert.equal(results[0], CART)
      assert.match(results[1], POINTER)
      assert.doesNotMatch(results[2], /^Error/)
      assert.match(results[3], /above; repeat this command.*\n.*part 3\.3.*\n.*part x/)
    })

    test('what another command printed is a pointer, but not once it is compacted', async () => {
      const session = await server.session(project())
      const rows = (from: number) => bash(`seq -f 'row %g of the report' ${from} 200`)
      const { results } = await session.run([rows(1), rows(101)])
      assert.match(
        results[1],
        /^row 101 .*\n\[98 lines are as above, from the last command that included `seq .*\]\nrow 200 .*\n$/,
      )
      await session.run()
      await session.command('/compact')
      const later = await session.run([rows(51)])
      assert.ok(!later.requests[0].text.includes('row 77 ') && later.results[0].includes('row 77 '))
    })

    test('of parallel reads, the first is whole', async () => {
      const session = await server.session(project())
      const turn = await session.run([
        [readCart, readCart, bash('cat src/cart.py')],
        bash('true'),
        [readCart, readCart],
      ])
      assert.ok(has(turn.requests[1].results[0]))
      for (const result of turn.last.results) assert.match(result, POINTER)
    })

    test('text that was compacted or pruned is sent again', async () => {
      for (const remove of [(session: Session) => session.command('/compact'), prune]) {
        const session = await server.session(project())
        await session.run([readCart])
        await session.run()
        await remove(session)
        const { requests, results } = await session.run([readCart])
        assert.ok(!has(requests[0].text) && has(results[0]))
      }
    })

    test('a pointer whose text is pruned before the model sees it is made good', async () => {
      const session = await server.session(project())
      await session.run([readCart])
      await server.evaluate(pruneResults, session.id, 2)
      const { last } = await session.run([readCart])
      assert.match(last.results[0], POINTER)
      assert.ok(last.text.includes('middle pruned') && has(last.text))
    })

    test('a subagent has only its own sight, and a fork only what it took along', async () => {
      const session = await server.session(project())
      await session.run()
      const early = (await session.events()).length - 1
      const child = Promise.withResolvers<string>()
      server.model.script([
        readCart,
        ({ results }: Request) => {
          child.resolve(results[0])
          return 'Done.'
        },
      ])
      const delegate = call('subagent', { description: 'Look', prompt: 'Look around.' })
      await session.run([readCart, delegate, () => child.promise.then(() => 'Done.')])
      assert.ok(has(await child.promise))
      await session.idle()

      assert.ok(has((await (await session.fork(early)).run([readCart])).results[0]))
      const late = await (await session.fork()).run([readCart])
      assert.ok(POINTER.test(late.results[0]) && has(late.last.text))
    })

    test('searches bring their declaration, from the workspace alone', async () => {
      const hidden = "def find():\n    needle = 1\n    return 'hidden'\n"
      const cwd = project({ '.gitignore': 'build/\n', 'build/a.py': hidden })
      symlinkSync(scratch({ 'a.py': hidden }), join(cwd, 'linked'), 'junction')
      const { results } = await (await server.session(cwd)).run([
        call('grep', { pattern: 'part 3\\.4' }),
        bash("grep -rn 'part 5.4' src"),
        call('grep', { pattern: 'needle', path: 'build/a.py' }),
        call('grep', { pattern: 'needle', path: 'linked/a.py' }),
        call('grep', { pattern: 'weigh' }),
      ])
      assert.match(
        results[0],
        /^Found 1 match\n\n.*\nLine 42: .*\n\[From src\/cart\.py, step_3 37-47:\]\n37: def/,
      )
      assert.match(results[1], /\[From src\/cart\.py, step_5 61-71:\]/)
      for (const result of results.slice(2, 4)) assert.match(result, /needle = 1$/)
      assert.match(results[4], /^Found 250 of 270 matches.*Full grep result stored at/s)
    })

    test("DSH's errors and cuts are recognised", async () => {
      const session = await server.session(project({ 'src/long.py': source(200) }))
      const { results } = await session.run([
        read('lib/cart.py'),
        call('grep', { pattern: 'x', path: 'src/carts.py' }),
        readCart,
        edit('src/cart.py', 'def step_3(totals):', ''),
        edit('src/cart.py', 'return total * 1', ''),
        read('src/long.py'),
      ])
      for (const result of results.slice(0, 2))
        assert.match(result, /^Error: .*Near paths that exist: src\/cart\.py/s)
      assert.match(results[3], /^Error: .*the closest lines.*\n37: def step_3\(total\):/s)
      assert.match(results[4], /^Error: .*It is at lines 23 /s)
      assert.match(results[5], /\[Outline of the rest.*2389-2399 def step_199\(total\)\n\n\(Output capped/s)
    })

    test('a program in run_code gets whole values', async () => {
      const session = await server.session(project(), { agentPreset: host.id === 'old' ? 'code' : 'ptc' })
      const code = "return (await tools.read({ file_path: 'src/cart.py' })).lines.length"
      const { results } = await session.run([call('run_code', { code }), call('run_code', { code })])
      for (const result of results) assert.match(result, /\b360\b/)
    })

    test('our schemas and prompt take at most 1,800 bytes, and the prompt can be turned off', async () => {
      const first = async () => (await (await server.session(project())).run()).last
      const { body, text, tools } = await first()
      const line = text.split('\n').find((line) => line.includes('| tail'))
      const schemas = body.tools.map((tool) => tool.function ?? tool)
      const ours = schemas.filter((_, index) => /^(context_lens|claude_session)_/.test(tools[index]))
      assert.equal(ours.length, 4)
      assert.ok(jsonBytes(ours) + jsonBytes(line) <= 1800, `${jsonBytes(ours)} and ${jsonBytes(line)} bytes`)
      await server.configure('tack-lens', { promptHint: false })
      assert.ok(!(await first()).text.includes(line))
    })

    test('sight outlives a restart', async () => {
      const session = await server.session(project())
      await session.run([readCart])
      await server.restart()
      const { results, last } = await session.run([readCart])
      assert.ok(POINTER.test(results[0]) && has(last.text))
      assert.doesNotMatch(await session.command('/tack'), /Warning/)
    })
  })
}
