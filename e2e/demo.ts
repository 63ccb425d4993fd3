// `cargo xtask demo`. Each script in `demo/` plays one scene in a real DSH, and prints what the model received.
import { join } from 'node:path'
import { styleText } from 'node:util'
import { featureScripts } from './support/features.ts'
import { hosts } from './support/hosts.ts'
import { scratch } from './support/scratch.ts'
import { Server } from './support/server.ts'

export interface Stage {
  server: Server
  heading(title: string): void
  /** Prints `text` under a caption, without its middle if it has more than `maxLines`. */
  show(caption: string, text: string, maxLines?: number): void
}

function heading(title: string): void {
  console.log(styleText(['bold', 'cyan'], `\n━━ ${title}`))
}

function show(caption: string, text: string, maxLines = 40): void {
  const lines = text.trimEnd().split('\n')
  const hidden = lines.length - maxLines
  if (hidden > 1)
    lines.splice(maxLines / 2, hidden, styleText('dim', `⋮ the demo skips ${hidden} lines here`))
  console.log(`\n${styleText('bold', caption)}\n${lines.map((line) => `  │ ${line}`).join('\n')}`)
}

console.log(`Adding the bundle to a scratch ${hosts[0].name}. The model is a script on loopback.`)
const server = await Server.start(hosts[0])
try {
  for await (const [, scene] of featureScripts(join(import.meta.dirname, 'demo'))) {
    await scene({ server, heading, show })
  }
  heading('Status')
  show('/tack', await (await server.session(scratch())).command('/tack'))
} finally {
  await server.stop()
}
