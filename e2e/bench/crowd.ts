// Twenty concurrent sessions of 200 steps in the web profile, with the bundle and without.
import { Member, STEPS_PER_ROUND, workers } from '../base/crowd.ts'
import type { Row } from '../bench.ts'
import { Dsh } from '../support/dsh.ts'
import { hosts } from '../support/hosts.ts'
import { Server } from '../support/server.ts'

const SESSIONS = 20
const STEPS = 200
const QUARTERS = [1, 2, 3, 4]

export default async function* (): AsyncGenerator<Row> {
  const [host] = hosts
  const [ours, bare] = [
    await soak(await Dsh.install(host, 'web'), true),
    await soak(new Dsh(host, 'web'), false),
  ]
  const crowd = `${host.name}, ${SESSIONS} sessions`
  for (const quarter of QUARTERS) {
    const peer = { name: 'DSH alone', value: bare.megabytes[quarter - 1] }
    yield {
      case: `${crowd}: memory after ${(STEPS / 4) * quarter} steps`,
      unit: 'MB',
      ours: ours.megabytes[quarter - 1],
      peer,
    }
  }
  yield {
    case: `${crowd}: longest hold of the event loop`,
    unit: 'ms',
    ours: ours.longestMs,
    target: { most: 10 },
  }
}

async function soak(dsh: Dsh, hasBundle: boolean) {
  const server = await Server.start(dsh)
  const members = await Member.gather(server, SESSIONS)
  const megabytes = []
  let longestMs = 0
  try {
    for (const quarter of QUARTERS) {
      await Promise.all(members.map((member) => member.play(STEPS / STEPS_PER_ROUND / QUARTERS.length)))
      megabytes[quarter - 1] = await server.evaluate(settledMegabytes)
    }
    // The profiler's own memory would stay in the figures, so it watches only an extra stretch at the end.
    if (hasBundle) {
      await server.evaluate(startProfiler)
      await Promise.all(members.map((member) => member.play(3)))
      longestMs = await server.evaluate(longestHold)
      for (const member of members) member.assertSawItsOwnAndNoOther()
    }
  } finally {
    await server.stop()
  }
  if (workers(members).length > 0) throw new Error('a worker outlived the host')
  return { megabytes, longestMs }
}

// These run inside the host.

function settledMegabytes() {
  process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
  process.getBuiltinModule('vm').runInNewContext('gc')({ type: 'major', flavor: 'last-resort' })
  return process.memoryUsage.rss() / 2 ** 20
}

async function startProfiler() {
  globalThis.profiler = new (process.getBuiltinModule('inspector/promises').Session)()
  globalThis.profiler.connect()
  await globalThis.profiler.post('Profiler.enable')
  await globalThis.profiler.post('Profiler.start')
}

/** The longest run of samples in which the innermost package on the stack was ours. */
async function longestHold() {
  const { profile } = await globalThis.profiler.post('Profiler.stop')
  const isOurs = new Map()
  for (const { id, callFrame, children = [] } of profile.nodes) {
    if (callFrame.url.startsWith('file:')) isOurs.set(id, callFrame.url.includes('/dsh-tack/lib/'))
    for (const child of children) isOurs.set(child, isOurs.get(id))
  }
  let [run, longest] = [0, 0]
  for (const id of profile.samples) {
    run = isOurs.get(id) ? run + 1 : 0
    longest = Math.max(longest, run)
  }
  return (longest * (profile.endTime - profile.startTime)) / profile.samples.length / 1000
}
