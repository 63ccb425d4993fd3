// `cargo xtask demo --web`: DSH's own page, with the bundle, on a sample project in a scratch home.
import { once } from 'node:events'
import { Dsh } from './support/dsh.ts'
import { hosts } from './support/hosts.ts'
import { Server } from './support/server.ts'
import { FIRST_TURN, writeSample } from './web/sample.ts'

const NO_MODEL =
  'I am a script, so I can do no more than this. Start the demo with DEEPSEEK_API_KEY set for a real model.'
const { DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL } = process.env

const dsh = await Dsh.install(hosts[0], 'web')
const { shop } = writeSample(dsh.home)
const server = await Server.start(dsh)
// Scripted in any case, so that the chat and the status view have something to show.
await (await server.session(shop)).run(FIRST_TURN, 'Run the tests')
// An undefined address takes the scripted model's away, and leaves DSH's default.
if (DEEPSEEK_API_KEY) await server.restart({ env: { DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL } })
else server.model.script(Array(1000).fill(NO_MODEL))

console.log(`${DEEPSEEK_API_KEY ? 'Using your DEEPSEEK_API_KEY.' : 'DEEPSEEK_API_KEY is not set, so the model is a script.'}
Open ${server.url}
  - "Import a session", in the sidebar, lists sample sessions of four agents.
  - The session "Run the tests" has rules and a compressed log. Its header opens the status view.
  - The settings are under Plugins > dsh-tack.
Press Ctrl+C to stop, and to remove the scratch home.`)
await Promise.race([once(process, 'SIGINT'), once(server.child, 'exit')])
await server.stop()
