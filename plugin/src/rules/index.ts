// The row `tack-rules`.
import { defineRow } from '../row.ts'

export default defineRow('tack-rules', {}, () => {})
