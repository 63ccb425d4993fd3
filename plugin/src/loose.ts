// Settings and tool arguments as people and models type them. What has one reading is put into its declared
// shape. Anything else is left for DSH to refuse.

/** The part of JSON Schema that tells how to read a value. */
export interface Shape {
  type?: string | undefined
  enum?: readonly unknown[] | undefined
  items?: Shape | undefined
  properties?: Record<string, Shape> | undefined
}

const COMMA_OUTSIDE_BRACES = /,(?![^{]*})/

/** `value` in `shape`, or `undefined` if it stands for "not given". */
export function conform(value: unknown, shape: Shape): unknown {
  if (value === null || value === undefined) return undefined
  if (shape.properties) return isRecord(value) ? conformFields(value, shape.properties) : value
  if (shape.items) return conformList(value, shape.items)
  if (typeof value !== 'string' || (shape.type === 'string' && !shape.enum)) return value
  const word = value.trim().toLowerCase()
  if (word === '') return undefined
  if (shape.enum?.includes(word)) return word
  if (shape.type === 'boolean' && /^(true|yes|on)$/.test(word)) return true
  if (shape.type === 'boolean' && /^(false|no|off)$/.test(word)) return false
  if ((shape.type === 'number' || shape.type === 'integer') && /^\d+$/.test(word)) return Number(word)
  return value
}

/** DSH's own tools say `file_path` where ours say `filePath`, and models mix the two up. */
function conformFields(record: Record<string, unknown>, properties: Record<string, Shape>) {
  const fold = (name: string) => name.replace(/[-_]/g, '').toLowerCase()
  const entries = Object.entries(record).map(([key, value]) => {
    const [name, shape] = Object.entries(properties).find(([name]) => fold(name) === fold(key)) ?? []
    if (!name || !shape) return [key, value]
    const isOutranked = name !== key && name in record
    return [name, isOutranked ? undefined : conform(value, shape)]
  })
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

function conformList(value: unknown, item: Shape): unknown {
  const list = typeof value === 'string' ? listIn(value) : isRecord(value) ? [value] : value
  return Array.isArray(list) ? list.map((each) => conform(each, item) ?? each) : value
}

/** A list written as JSON, or one item. `a, b` could be one item or two. */
function listIn(text: string): unknown {
  if (text.trim() === '') return []
  if (!text.startsWith('["')) return COMMA_OUTSIDE_BRACES.test(text) ? undefined : [text]
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
