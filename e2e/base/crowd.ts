// Many sessions at once in one host. Each has a mark in its rule, its focus and its output.
import assert from 'node:assert/strict'
import { readdirSync, readlinkSync } from 'node:fs'
import { project } from '../format/tools.ts'
import { bash, call, edit, type Request, read, write } from '../support/model.ts'
import type { Server } from '../support/server.ts'
import type { Session } from '../support/session.ts'

export const STEPS_PER_ROUND = 10

export class Member {
  readonly mark: string
  readonly cwd: string
  session: Session
  /** The last request that the model received for this session. */
  last: Request
  #rounds = 0

  constructor(number: number) {
    const mark = `mark${number}x`
    const passes = Array.from({ length: 200 }, (_, test) => `test case_${test} ... ok\n`).join('')
    this.mark = mark
    this.cwd = project({
      '.prettierrc': '{}',
      '.claude/rules/own.md': `---\npaths: '*.ts'\n---\nThe rule of ${mark}.\n`,
      [`${mark}.ts`]: `export function ${mark}() {\n  return "the body of ${mark}";\n}\n`,
      'other.ts': 'export function other() {\n  return "the other body";\n}\n',
      'run.log': `running 201 tests\n${passes}test ${mark} ... FAILED\n\ntest result: FAILED. 200 passed; 1 failed\n`,
      Makefile: 'test:\n\t@cat run.log; exit 1\n',
    })
  }

  static async gather(server: Server, count: number): Promise<Member[]> {
    const members = Array.from({ length: count }, (_, number) => new Member(number))
    for (const member of members) member.session = await server.session(member.cwd)
    return members
  }

  /** Plays some rounds as one turn. */
  async play(rounds: number): Promise<void> {
    const steps = Array.from({ length: rounds }, () => this.#round(this.#rounds++)).flat()
    await this.session.run([
      ...steps.map((step) => (request: Request) => {
        // Thousands of whole requests would not fit in memory.
        this.session.server.model.requests.length = 0
        this.last = request
        return step
      }),
    ])
  }

  assertSawItsOwnAndNoOther(): void {
    const { text } = this.last
    assert.deepEqual([...new Set(text.match(/mark\d+x/g))], [this.mark])
    assert.equal(text.split(`The rule of ${this.mark}.`).length, 2, 'the rule is sent once')
    assert.ok(text.includes(`the body of ${this.mark}`), 'the focused file is whole')
    assert.ok(!text.includes('the other body'), 'another file is a skeleton')
    assert.ok(
      text.includes(`test ${this.mark} ... FAILED`) && !text.includes('case_100 '),
      'the log is short',
    )
    assert.ok(text.includes(`const ${this.mark} = [0, 1];`), 'the edit is formatted')
  }

  #round(round: number) {
    const file = `new${round}.ts`
    const lens = (args: object) => call('context_lens_code', args)
    return [
      lens({ action: 'focus', paths: [`${this.mark}.ts`] }),
      write(file, `const ${this.mark}=[0,1]\n`),
      lens({ filePath: `${this.mark}.ts` }),
      bash('make test'),
      edit(file, '[0, 1]', '[2,3]'),
      lens({ filePath: 'other.ts' }),
      read(file),
      lens({ action: 'get_focus' }),
      read('Makefile'),
      lens({ action: 'clear_focus' }),
    ]
  }
}

/** The ids of the processes that are running in the members' projects. Linux only. */
export function workers(members: Member[]): string[] {
  return readdirSync('/proc').filter((id) => {
    try {
      const directory = readlinkSync(`/proc/${id}/cwd`)
      return /^\d+$/.test(id) && members.some(({ cwd }) => directory === cwd)
    } catch {
      return false // It has ended, or is no process.
    }
  })
}
