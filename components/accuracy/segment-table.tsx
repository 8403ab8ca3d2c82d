import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Table, TableHead, Td, Th } from '@/components/ui/table';
import type { AccuracyReport } from '@/lib/accuracy/schema';
import type { Rate } from '@/lib/stats/interval';
import { Axis, IntervalPlot } from './interval-plot';
import { RateCells } from './rate-cells';

export function SegmentTable({ report: { types, worst } }: { report: AccuracyReport }): ReactNode {
  const hasEscape = types.some(({ escape }) => escape.labels > 0);
  return (
    <Card>
      <Table
        label="Accuracy by type and field"
        className="whitespace-nowrap tabular-nums max-md:[&_tr>*+*]:pl-0"
      >
        <TableHead>
          <Th className="bg-transparent py-2 pl-4">Type and field</Th>
          <Th className="w-1/2 bg-transparent px-6 py-2 max-md:hidden">
            <span className="sr-only">Plot</span>
            <Axis />
          </Th>
          <Th className="bg-transparent text-right">Accuracy</Th>
          <Th className="bg-transparent">Interval</Th>
          <Th className="bg-transparent pr-4 text-right">Labels</Th>
          {hasEscape && (
            <>
              <Th className="border-l bg-transparent text-right">Escape</Th>
              <Th className="bg-transparent">Interval</Th>
              <Th className="bg-transparent pr-4 text-right">Labels</Th>
            </>
          )}
        </TableHead>
        {types.map(({ documentType, extractor, accuracy, escape, fields }) => (
          <tbody key={documentType} className="not-first-of-type:border-t">
            <RateRow rate={accuracy} escape={hasEscape ? escape : undefined} isType>
              <code className="font-semibold">{documentType}</code>
              {extractor && <span className="meta"> read by {extractor}</span>}
            </RateRow>
            {fields.map(({ name, accuracy, escape }) => {
              const isWorst =
                documentType === worst?.documentType &&
                name === worst.name &&
                accuracy.estimate !== 1;
              return (
                <RateRow
                  key={name}
                  rate={accuracy}
                  escape={hasEscape ? escape : undefined}
                  isWorst={isWorst}
                >
                  <code>{name}</code> {isWorst && <Badge tone="danger">Worst</Badge>}
                </RateRow>
              );
            })}
          </tbody>
        ))}
      </Table>
    </Card>
  );
}

interface RateRowProps {
  rate: Rate;
  escape?: Rate;
  isType?: boolean;
  isWorst?: boolean;
  children: ReactNode;
}

function RateRow({
  rate,
  escape,
  isType = false,
  isWorst = false,
  children,
}: RateRowProps): ReactNode {
  return (
    <tr className={cn('h-8 *:align-middle', isType ? 'bg-subtle' : 'border-t')}>
      <th
        scope="row"
        className={cn('max-w-80 truncate pr-3 text-left font-normal', isType ? 'pl-4' : 'pl-7')}
      >
        {children}
      </th>
      <Td className="px-6 py-0 max-md:hidden">
        <IntervalPlot rate={rate} className={cn(isWorst && 'text-danger')} />
      </Td>
      <RateCells rate={rate} />
      {escape && <RateCells rate={escape} className="border-l" />}
    </tr>
  );
}
