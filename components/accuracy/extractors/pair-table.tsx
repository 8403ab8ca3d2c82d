import { ArrowDown, ArrowUp, Circle } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { State } from '@/components/ui/state';
import { Table, Td, Th } from '@/components/ui/table';
import type { Basis } from '@/lib/accuracy/schema';
import type { Rate } from '@/lib/stats/interval';
import { errorsHref } from '../errors/error-filters';
import { axisFor, IntervalAxis, IntervalPlot } from '../interval-plot';
import { RateCells, RateHeads } from '../rate-cells';
import { type Difference, differenceOf, nameOf, pairRows, type Version } from './compare';

const verdicts: Record<Difference, ReactNode> = {
  higher: (
    <State tone="ok" icon={ArrowUp}>
      More accurate
    </State>
  ),
  lower: (
    <State tone="danger" icon={ArrowDown}>
      Less accurate
    </State>
  ),
  overlap: <span className="meta">Intervals overlap</span>,
  unknown: <span className="meta">Nothing to compare</span>,
};

export function PairTable({ basis, pair }: { basis: Basis; pair: [Version, Version] }): ReactNode {
  const [one, other] = pair;
  const { documentType } = one;
  const rows = pairRows(pair);
  const axis = axisFor(rows.flatMap(({ rates }) => rates));

  const cells = (version: Version, rate: Rate, segment?: string): ReactNode => {
    const href = errorsHref({ basis, documentType, segment, extractor: nameOf(version) });
    const hasErrors = rate.estimate !== null && rate.estimate < 1;
    const figures = segment ? version.fields.find(({ name }) => name === segment) : version;
    return (
      <RateCells
        rate={rate}
        unknown={figures?.unknown}
        href={hasErrors ? href : undefined}
        className="border-l"
      />
    );
  };

  return (
    <Table label={`Fields of ${documentType}`} className="whitespace-nowrap">
      <thead className="border-y">
        <tr>
          <Th rowSpan={2} className="pl-4 align-bottom">
            Field
          </Th>
          <Th rowSpan={2} className="w-full min-w-44 px-6 align-bottom max-md:hidden">
            <IntervalAxis axis={axis} />
          </Th>
          {pair.map((version) => (
            <Th
              key={nameOf(version)}
              scope="colgroup"
              colSpan={3}
              title={nameOf(version)}
              className="max-w-0 truncate border-l pb-0 text-ink"
            >
              <Circle className={cn('mr-1.5 inline size-2!', version === one && 'fill-current')} />
              {nameOf(version)}
            </Th>
          ))}
          <Th rowSpan={2} className="max-w-48 min-w-40 truncate border-l align-bottom">
            {nameOf(one)} is
          </Th>
        </tr>
        <tr>
          <RateHeads name="Accuracy" className="border-l" />
          <RateHeads name="Accuracy" className="border-l" />
        </tr>
      </thead>
      <tbody>
        {rows.map(({ segment, rates }) => (
          <tr key={segment ?? ''} className="h-8 *:align-middle not-first:border-t">
            <th
              scope="row"
              title={segment}
              className="max-w-36 truncate pr-3 pl-4 text-left font-normal md:max-w-60"
            >
              {segment ? <code>{segment}</code> : <b>All fields</b>}
            </th>
            <Td className="px-6 py-0 max-md:hidden">
              <IntervalPlot axis={axis} rate={rates[0]} other={rates[1]} />
            </Td>
            {cells(one, rates[0], segment)}
            {cells(other, rates[1], segment)}
            <Td className="border-l">{verdicts[differenceOf(...rates)]}</Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
