import { after, before } from 'node:test'
import { tarball } from './build.ts'
import { Dsh, type Launch } from './dsh.ts'
import type { Host } from './hosts.ts'
import { Server } from './server.ts'

/** One server with the bundle for all the tests of the enclosing `describe`, because a boot takes seconds. */
export function sharedServer(host: Host, launch: Launch = {}): Server {
  const server = new Server(new Dsh(host, 'web'))
  before(async () => {
    await server.dsh.plugin('add', tarball)
    await server.boot(launch)
  })
  after(() => server.stop())
  return server
}
