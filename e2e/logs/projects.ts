// Sample projects whose real test runs the tests and the demo shorten.
import type { Files } from '../support/scratch.ts'

export const NODE_TEST = 'node --test --test-reporter=spec'

/** A node:test suite whose first test fails. */
export function shop(tests: number): Files {
  return {
    'package.json': JSON.stringify({ name: 'shop', version: '1.0.0', scripts: { test: NODE_TEST } }),
    'price.mjs': 'export const withTax = (cents) => Math.floor(cents * 1.19)\n',
    'price.test.mjs': `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { withTax } from './price.mjs'

test('rounds tax to the nearest cent', () => {
  assert.deepEqual({ cents: withTax(4999) }, { cents: 5949 })
})

for (let cents = 1; cents < ${tests}; cents++) {
  test(\`reports no error for a price of \${cents} cents\`, () => assert.ok(withTax(cents) >= cents))
}
`,
  }
}
