// What a command costs through us, beside bash started directly. On Linux this is measured under Wine.
import { execFileSync } from 'node:child_process'
import { basename, dirname } from 'node:path'
import type { Row } from '../bench.ts'
import { checkout, cli, xtask } from '../support/build.ts'

export default async function* (): AsyncGenerator<Row> {
  if (process.platform === 'darwin' || process.arch !== 'x64') return
  const profile = basename(dirname(cli)) === 'release' ? ['--release'] : []
  const script = ['test-windows', 'node', ...profile, 'e2e/windows/measure.ts']
  const output = execFileSync(xtask, script, {
    cwd: checkout,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const where = process.platform === 'win32' ? '' : ', under Wine'
  for (const [name, { ours, bare, login }] of Object.entries(JSON.parse(output.trim().split('\n').at(-1)))) {
    const row = { case: name + where, unit: 'ms', ours: ours.wallMs } as const
    yield { ...row, peer: { name: 'bare bash', value: bare.wallMs }, target: { most: bare.wallMs * 1.1 } }
    yield { ...row, peer: { name: 'bash --login', value: login.wallMs } }
  }
}
