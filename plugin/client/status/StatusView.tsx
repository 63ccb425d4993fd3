import type { StatusReport } from '../../src/addon.ts'
import { currentSession } from '../dsh/navigation.ts'
import { usePage } from '../dsh/slots.tsx'
import { IconButton } from '../ui/IconButton.tsx'
import { Failure, Notice } from '../ui/Notice.tsx'
import { useRoute } from '../ui/useRoute.ts'
import { Facts, Warnings } from './Facts.tsx'
import { SavingsChart } from './SavingsChart.tsx'

/** What `/tack` says, for the session on screen. */
export function StatusView() {
  const { ctx, text } = usePage()
  const { value: report, error, reload } = useRoute('status', { sessionId: currentSession(ctx)?.id })
  if (error) return <Failure message={error} onRetry={reload} />
  if (!report) return <Notice>{text.of('loading')}</Notice>
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and that must work by keyboard.
    <section className="tack-status" aria-label={text.of('status.title')} tabIndex={0}>
      <header>
        <p className="tack-hint">
          dsh-tack {report.version} · {report.directory ?? text.of('status.noSession')}
        </p>
        <IconButton icon="Refresh" label={text.of('status.refresh')} onClick={reload} />
      </header>
      {report.rows.map((row) => (
        <RowStatus key={row.id} row={row} report={report} />
      ))}
    </section>
  )
}

function RowStatus({ row, report }: { row: StatusReport['rows'][number]; report: StatusReport }) {
  const { text } = usePage()
  const { id, on, section } = row
  if (id === 'tack') return <Warnings warnings={section.warnings} />
  const title = text.of(`${id}.title`)
  return (
    <section aria-label={title}>
      <h3>
        {title} {!on && <span className="tack-badge">{text.of('off')}</span>}
      </h3>
      <Warnings warnings={section.warnings} />
      {id === 'tack-lens' && <SavingsChart days={report.days} sinceStart={report.sinceStart} />}
      <Facts row={id} facts={section.facts} />
    </section>
  )
}
