import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { TimeSeries } from '@/components/evidence/time-series';
import { UnitsNote } from '@/components/evidence/units-note';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { measureOf } from '@/lib/evidence/rules/disputes';
import type { ConflictInDetail } from '@/lib/evidence/schema';
import { seriesIn } from '@/lib/evidence/series';
import { nameSource, printValue } from '@/lib/evidence/words';

/** What else is claimed on the topic, and why it is no part of this conflict. */
export function Related({ conflict }: { conflict: ConflictInDetail }): ReactNode {
  const { related, neighbours } = conflict;
  const claims = [...conflict.claims, ...related];
  const measures = new Set(conflict.claims.map(measureOf));
  const inOtherUnits = related.filter(
    (each) => each.value !== null && !measures.has(measureOf(each)),
  );
  const series = seriesIn({ claims, conflicts: [conflict, ...neighbours] });

  return (
    <>
      {series.map((each) => (
        <Card
          key={each[0].claims[0].id}
          aria-label="Other periods"
          className="flex flex-wrap items-center gap-x-4 gap-y-2 px-3.5 py-2.5"
        >
          <div className="flex-none md:w-58">
            <h2 className="flex items-center gap-2">
              Other periods <Badge icon={ChartLine}>Not a conflict</Badge>
            </h2>
            <p className="meta mt-0.5">Different periods form a time series.</p>
          </div>
          <TimeSeries series={each} className="min-w-0 grow basis-96" />
        </Card>
      ))}
      {inOtherUnits.length > 0 && (
        <UnitsNote claims={claims}>
          Also claimed:{' '}
          {inOtherUnits
            .map((each) => `${printValue(each)} (${nameSource(each.source)})`)
            .join('; ')}
          .
        </UnitsNote>
      )}
    </>
  );
}
