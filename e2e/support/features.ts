import { readdirSync } from 'node:fs'
import { join, parse } from 'node:path'
import { pathToFileURL } from 'node:url'

/** The default export of each script in `directory`, or of those named on the command line. */
export async function* featureScripts(directory: string) {
  const all = readdirSync(directory).filter((file) => file.endsWith('.ts'))
  const names = all.map((file) => parse(file).name)
  const asked = process.argv.slice(2)
  const unknown = asked.find((name) => !names.includes(name))
  if (unknown) throw new Error(`There is no "${unknown}". Choose from: ${names.join(', ')}`)
  for (const name of asked.length > 0 ? asked : names) {
    yield [name, (await import(pathToFileURL(join(directory, `${name}.ts`)).href)).default]
  }
}
