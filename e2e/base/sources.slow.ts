// Installing from the sources, and from the packages that go to npm. Each compiles a release build, so these
// are not in the usual run: `cargo xtask test e2e e2e/base/sources.slow.ts`. They use the last commit.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { appendFileSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { checkout, tarball, xtask } from '../support/build.ts'
import { Dsh } from '../support/dsh.ts'
import { hosts } from '../support/hosts.ts'
import { scratch } from '../support/scratch.ts'
import { Tour } from './tour.ts'

const slow = { timeout: 30 * 60_000 }
const run = (file: string, ...args: string[]) =>
  execFileSync(file, args, { cwd: checkout, encoding: 'utf8' }).trim()

async function assertWorks(dsh: Dsh): Promise<void> {
  const tour = new Tour(dsh.home)
  tour.assertEveryFeatureWorked(await dsh.run(tour.cwd, tour.steps))
}

for (const host of hosts) {
  test(`${host.name}: from a git URL, with the README's allowBuilds step`, slow, async () => {
    const dsh = new Dsh(host, 'headless')
    const url = `git+${pathToFileURL(checkout)}#${run('git', 'rev-parse', 'HEAD')}&path:/plugin`
    const refusal = await dsh.plugin('add', url).then(assert.fail, (error) => error.stdout + error.stderr)
    assert.ok(refusal.includes(`dsh-tack@${url}`), refusal)
    const settings = join(dsh.env.DSH_HOME, 'profiles', 'headless', 'pnpm-workspace.yaml')
    appendFileSync(settings, `\nallowBuilds:\n  "dsh-tack@${url}": true\n`)
    await dsh.plugin('add', url)
    await assertWorks(dsh)
  })
}

const isGlibc = process.platform === 'linux' && process.report.getReport().header.glibcVersionRuntime
test("from the bundle and this platform's package", { ...slow, skip: !isGlibc }, async () => {
  const platform = `linux-${process.arch}-gnu`
  run(xtask, 'release', 'platform', platform)
  run(xtask, 'release', 'bundle')
  const bundle = join(checkout, 'dist/npm', basename(tarball))
  const native = bundle.replace(/dsh-tack-(?=\d[^/]*$)/, `dsh-tack-${platform}-`)
  for (const host of hosts) {
    const dsh = await Dsh.install(host, 'headless', [native])
    await dsh.plugin('add', '--no-optional', bundle)
    assert.ok(!readdirSync(dsh.bundleDirectory).includes('native'))
    await assertWorks(dsh)
  }
})

test('`cargo install` gives the command', slow, () => {
  const root = scratch()
  run('cargo', 'install', '--locked', '--path', 'crates/cli', '--root', root)
  assert.match(run(join(root, 'bin', 'dsh-tack'), 'completions', 'bash'), /skeleton/)
})
