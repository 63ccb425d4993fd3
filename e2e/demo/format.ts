// An edit to a file that was never formatted, a second edit with no read between, and a syntax error.
import type { Stage } from '../demo.ts'
import { contents, project } from '../format/tools.ts'
import { edit, read } from '../support/model.ts'

const CART = `// Written before the project took up Prettier.
var TAX=0.2 ;

export function total( items ) {
  return items.reduce(function(sum,item){return sum+item.price},0)*(1+TAX)
}
`

export default async function ({ server, heading, show }: Stage): Promise<void> {
  heading('Format: only the edit is formatted, and the model need not read the file again')
  const cwd = project({ '.prettierrc': '{ "singleQuote": true }', 'cart.js': CART })
  const added = 'export function label(item){return item.name+": "+item.price}'
  let formatted: string
  const { results } = await (await server.session(cwd)).run([
    read('cart.js'),
    edit('cart.js', '(1+TAX)\n}\n', `(1+TAX)\n}\n\n${added}\n`),
    edit('cart.js', "': ' + item.price;", '": "+item.price.toFixed( 2 )'),
    () => {
      formatted = contents(cwd, 'cart.js')
      return edit('cart.js', 'toFixed(2);', 'toFixed(2;')
    },
  ])
  show('The model adds a function', added)
  show('It is told', results[1])
  show('It edits the formatted line at once, and is told', results[2])
  show('cart.js: the old lines are as they were', formatted)
  show('Then it drops a bracket', results[3])
}
