// The row `tack-format`.
import { defineRow } from '../row.ts'

export default defineRow('tack-format', {}, () => {})
