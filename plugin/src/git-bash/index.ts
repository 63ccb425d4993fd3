// The row `tack-git-bash`.
import { defineRow } from '../row.ts'

export default defineRow('tack-git-bash', {}, () => {})
