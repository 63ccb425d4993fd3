// The row `tack-sessions`.
import { defineRow } from '../row.ts'

export default defineRow('tack-sessions', {}, () => {})
