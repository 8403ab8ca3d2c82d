import Link from 'next/link';
import type { ReactNode } from 'react';
import { PlotCard } from '@/components/charts/plot-card';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { trendSteps } from '@/lib/accuracy/detail-schema';
import { useApiQuery } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import { BarSelect } from '../bar-select';
import { errorsHref } from '../errors/error-filters';
import { type Focus, nameChoice } from '../focus';
import { RateCells, RateHeads } from '../rate-cells';
import { measures, useAddress } from '../use-address';
import { namePeriod, type Period } from './periods';
import { TrendPlot, type TrendViewProps } from './trend-plot';

export function TrendCard({ focus }: { focus: Focus }): ReactNode {
  const [{ measure, every }, setAddress] = useAddress();
  const { extractor, documentType, segment } = focus;
  const query = useApiQuery('GET /accuracy/trend', {
    query: { extractor, documentType, segment, every },
  });

  const accepted = measure === 'escape' || undefined;
  const hrefOf = ({ from, to }: Period): string =>
    errorsHref({ ...focus, accepted, from: new Date(from), to: new Date(to) });

  const controls = (
    <>
      <BarSelect
        label="Measure"
        options={measures}
        print={humanize}
        value={measure}
        onChange={(chosen) => void setAddress({ measure: chosen })}
      />
      <BarSelect
        label="Period"
        options={trendSteps}
        print={(step) => `By ${step}`}
        value={every}
        onChange={(chosen) => void setAddress({ every: chosen })}
      />
    </>
  );

  return (
    <PlotCard title="Trend" about={nameChoice(focus)} controls={controls}>
      {(isTable) => (
        <QueryState
          query={query}
          skeleton={<Skeleton className="mx-4 mb-4 h-58" />}
          noteClassName="mx-4 mb-4"
        >
          {({ periods }) => {
            if (periods.every((period) => period[measure].labels === 0)) {
              return (
                <p className="px-4 pb-3 text-ink-2">
                  No {accepted && 'accepted '}value here has a label yet.
                </p>
              );
            }
            const View = isTable ? PeriodTable : TrendPlot;
            const namesWorst = !segment && measure === 'accuracy';
            return (
              <View periods={periods} measure={measure} namesWorst={namesWorst} hrefOf={hrefOf} />
            );
          }}
        </QueryState>
      )}
    </PlotCard>
  );
}

function PeriodTable({ periods, measure, namesWorst, hrefOf }: TrendViewProps): ReactNode {
  return (
    <Table label="Trend" className="whitespace-nowrap [&_tr>*+*]:pl-0">
      <TableHead>
        <Th className="pl-4">Arrived (UTC)</Th>
        <RateHeads name={humanize(measure)} />
        {namesWorst && (
          <>
            <Th>Worst segment</Th>
            <RateHeads name="Accuracy" />
          </>
        )}
      </TableHead>
      <tbody>
        {periods.toReversed().map((period) => (
          <Tr key={period.from}>
            <th scope="row" className="pr-3 pl-4 text-left font-normal">
              <Link href={hrefOf(period)} prefetch={false} className="link">
                {namePeriod(period)}
              </Link>
            </th>
            <RateCells
              rate={period[measure]}
              unknown={measure === 'escape' ? period.escapeUnknown : period.unknown}
            />
            {namesWorst && period.worst && (
              <>
                <Td className="max-w-60 truncate">
                  <code>
                    {period.worst.documentType} / {period.worst.name}
                  </code>
                </Td>
                <RateCells rate={period.worst.accuracy} unknown={period.worst.unknown} />
              </>
            )}
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
