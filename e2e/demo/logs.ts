import type { Stage } from '../demo.ts'
import { NODE_TEST, shop } from '../logs/projects.ts'
import { bash } from '../support/model.ts'
import { scratch } from '../support/scratch.ts'

export default async function ({ server, heading, show }: Stage) {
  heading('Logs: 1,500 tests run, and the first one fails')
  const project = scratch(shop(1500))
  for (const [caption, compressionMode, maxLines] of [
    ['Before, with compression off', 'raw', 14],
    ['After', 'balanced', 50],
  ] as const) {
    await server.configure('tack-lens', { compressionMode })
    const [result] = (await (await server.session(project)).run([bash(NODE_TEST)])).results
    const size = Buffer.byteLength(result).toLocaleString('en')
    show(`${caption}: \`${NODE_TEST}\` reaches the model as ${size} bytes`, result, maxLines)
  }
}
