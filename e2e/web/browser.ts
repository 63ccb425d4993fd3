// The Chromium on PATH, driven by Playwright.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { install } from '../support/build.ts'
import { environment } from '../support/scratch.ts'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']
// Left alone, Chromium dials its maker's hosts at every start.
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--no-first-run',
]

export function launchBrowser() {
  const tools = install('npm', 'playwright-core@1.66.1')
  const { chromium } = createRequire(join(tools, 'package.json'))('playwright-core')
  const executablePath = onPath(NAMES) ?? installChromium()
  return chromium.launch({ executablePath, args: QUIET, env: environment() })
}

function onPath(names: string[]): string | undefined {
  const directories = process.env.PATH.split(delimiter)
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync)
}

function installChromium(): string {
  if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    const options = {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    }
    console.error('Installing chromium')
    execFileSync('apt-get', ['update'], options)
    execFileSync('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], options)
  }
  const found = onPath(NAMES)
  if (found) return found
  throw new Error(
    `The web tests need one of ${NAMES.join(', ')} on PATH. On Debian: sudo apt-get install chromium`,
  )
}
