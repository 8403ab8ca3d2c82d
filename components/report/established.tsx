import { ChartLine, Ruler } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Excerpt } from '@/components/evidence/excerpt';
import { bySource, type Sourced } from '@/components/evidence/source-aspects';
import { TimeSeries } from '@/components/evidence/time-series';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { Note } from '@/components/ui/note';
import { groupBy } from '@/lib/core/group-by';
import { type Report, reportWords } from '@/lib/evidence/report';
import { topicKey } from '@/lib/evidence/rules/compare';
import { seriesIn } from '@/lib/evidence/series';
import { printPeriod, printValue } from '@/lib/evidence/words';
import { Attribution } from './attribution';
import { ClaimsTable } from './claims-table';
import { FactsTable } from './facts-table';

const { kinds } = reportWords;

/** Figures are a table, news is prose, and technical findings are a list. */
export function Established({ report }: { report: Report }): ReactNode {
  const { figure, news, technical } = report.established;
  return (
    <>
      <FactsTable facts={report.facts} />
      {report.notCompared.map(({ topic, note }) => (
        <Note key={topic} tone="warn" icon={Ruler}>
          <b>{topic}:</b> {note}
        </Note>
      ))}
      {figure.length > 0 && (
        <>
          <h3>{kinds.figure}</h3>
          <ClaimsTable
            label={kinds.figure}
            claims={figure}
            lead="Topic"
            leadOf={({ topic }) => topic}
          />
        </>
      )}
      <div className="grid gap-3 empty:hidden sm:grid-cols-2">
        {seriesIn({ claims: figure, conflicts: [] }).map((series) => (
          <Card key={series[0].claims[0].id} className="break-inside-avoid px-3.5 py-3">
            <h4 className="mb-2 flex items-start justify-between gap-2 font-medium">
              {series[0].claims[0].topic} <Badge icon={ChartLine}>Other periods</Badge>
            </h4>
            <TimeSeries series={series} />
          </Card>
        ))}
      </div>
      {news.length > 0 && <h3>{kinds.news}</h3>}
      {groupBy(news, ({ topic }) => topicKey(topic)).map((claims) => (
        <p key={claims[0].id}>
          <span className="font-medium">{claims[0].topic}.</span>{' '}
          {bySource(claims).map((item) => (
            <Fragment key={item.source.id}>
              <Statement item={item} />{' '}
            </Fragment>
          ))}
        </p>
      ))}
      {technical.length > 0 && (
        <>
          <h3>{kinds.technical}</h3>
          <ul className="list-disc space-y-1.5 pl-5 marker:text-ink-3">
            {bySource(technical).map((item) => (
              <li key={item.source.id} className="break-inside-avoid">
                <span className="font-medium">{item.claim.topic}:</span> <Statement item={item} />
                {item.source.excerpt && <Excerpt source={item.source} />}
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

function Statement({ item: { claim, source } }: { item: Sourced }): ReactNode {
  return (
    <>
      <bdi>{source.statement}</bdi> {source.value !== null && <b>{printValue(source)}</b>}
      {claim.covers.basis === 'period' && ` · ${printPeriod(claim)}`}{' '}
      <Attribution source={source} />
    </>
  );
}
