// `cargo xtask demo --web`: DSH's own page, with the bundle, in a scratch home.
import { once } from 'node:events'
import { hosts } from './support/hosts.ts'
import { scratch } from './support/scratch.ts'
import { Server } from './support/server.ts'

const { DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL } = process.env
// An undefined address takes the scripted model's away, and leaves DSH's default.
const server = await Server.start(
  hosts[0],
  DEEPSEEK_API_KEY ? { env: { DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL } } : {},
)
await server.session(scratch())
console.log(
  DEEPSEEK_API_KEY
    ? 'Using your DEEPSEEK_API_KEY.'
    : 'DEEPSEEK_API_KEY is not set, so the model is a script.',
)
console.log(`Open ${server.url}\nPress Ctrl+C to stop, and to remove the scratch home.`)
await Promise.race([once(process, 'SIGINT'), once(server.child, 'exit')])
await server.stop()
