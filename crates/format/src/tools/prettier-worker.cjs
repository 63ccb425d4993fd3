// Keeps Prettier warm. Each line in is a request in JSON, and each line out its reply.
const fs = require('node:fs')
const { fileURLToPath } = require('node:url')

const home = process.argv[1]
const reply = process.stdout.write.bind(process.stdout)
// A config or a plugin may print.
process.stdout.write = process.stderr.write.bind(process.stderr)

// Node cannot unload a module, so once a loaded file changes, this process is of no more use.
const loaded = new Map()
const surveyed = new Set()
let spent = false

function stamp(file) {
  const stats = fs.statSync(file, { throwIfNoEntry: false })
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`
}

// Only the inspector lists ES modules. It is slow, so it is asked once for each set of plugins.
function watch(config, { plugins }) {
  const kind = JSON.stringify([config, plugins])
  if (surveyed.has(kind)) return
  surveyed.add(kind)
  const files = [config, ...Object.keys(require.cache)]
  if (process.features.inspector) {
    const session = new (require('node:inspector').Session)()
    session.connect()
    session.on('Debugger.scriptParsed', ({ params: { url } }) => {
      if (url.startsWith('file:')) files.push(fileURLToPath(url))
    })
    session.post('Debugger.enable')
    session.disconnect()
  }
  for (const file of files) if (!loaded.has(file)) loaded.set(file, stamp(file))
}

async function answer({ file, config, text }) {
  if (spent || [...loaded].some(([path, was]) => stamp(path) !== was)) return 'stale'
  let options
  try {
    const prettier = require(home)
    options = (await prettier.resolveConfig(file, { config, editorconfig: true, useCache: false })) ?? {}
    return { formatted: await prettier.format(text, { ...options, filepath: file }) }
  } catch (error) {
    const message = String(error?.message ?? error)
    if (options && error?.loc) return { rejected: message }
    // Node remembers a failed import, too.
    spent = !message.includes('No parser could be inferred')
    return { unusable: message }
  } finally {
    if (options) watch(config, options)
  }
}

// Not `readline`, which also breaks lines at U+2028.
async function serve() {
  let line = ''
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    line += chunk
    if (!chunk.endsWith('\n')) continue
    reply(`${JSON.stringify(await answer(JSON.parse(line)))}\n`)
    line = ''
  }
  process.exit()
}

serve()
