import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Table, TableHead, Td, Th } from '@/components/ui/table';
import type { AccuracyReport } from '@/lib/accuracy/schema';
import type { Rate } from '@/lib/stats/interval';
import { Axis, IntervalPlot } from './interval-plot';
import { printEstimate, printInterval } from './print-rate';

export function SegmentTable({ report: { types, worst } }: { report: AccuracyReport }): ReactNode {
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
        </TableHead>
        {types.map(({ documentType, extractor, accuracy, fields }) => (
          <tbody key={documentType} className="not-first-of-type:border-t">
            <RateRow rate={accuracy} isType>
              <code className="font-semibold">{documentType}</code>
              {extractor && <span className="meta"> read by {extractor}</span>}
            </RateRow>
            {fields.map(({ name, accuracy }) => {
              const isWorst =
                documentType === worst?.documentType &&
                name === worst.name &&
                accuracy.estimate !== 1;
              return (
                <RateRow key={name} rate={accuracy} isWorst={isWorst}>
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
  isType?: boolean;
  isWorst?: boolean;
  children: ReactNode;
}

function RateRow({ rate, isType = false, isWorst = false, children }: RateRowProps): ReactNode {
  const isKnown = rate.estimate !== null;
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
      <Td className={cn('text-right', isKnown ? 'font-medium' : 'meta')}>{printEstimate(rate)}</Td>
      <Td className="text-ink-2">{isKnown && printInterval(rate)}</Td>
      <Td className="pr-4 text-right text-ink-2">{rate.labels.toLocaleString('en')}</Td>
    </tr>
  );
}
