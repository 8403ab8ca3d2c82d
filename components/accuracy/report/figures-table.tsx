import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Td, Th } from '@/components/ui/table';
import type { AccuracyReport, Figures, TypeReport } from '@/lib/accuracy/schema';
import { count } from '@/lib/core/words';
import { hasAccepted, whyNoEscape } from '../findings';
import { axisFor, IntervalAxis, IntervalPlot } from '../interval-plot';
import { RateCells, RateHeads } from '../rate-cells';
import { NameCell, ReportTable } from './section';

export function FiguresTable({ report: { types, worst } }: { report: AccuracyReport }): ReactNode {
  const rates = types.flatMap((type) => [type, ...type.fields]).map(({ accuracy }) => accuracy);
  const axis = axisFor(rates, 2);

  const cells = (type: TypeReport, figures: Figures, isWorst = false): ReactNode => (
    <>
      <Td className="px-3! py-0!">
        <IntervalPlot
          axis={axis}
          rate={figures.accuracy}
          className={cn('h-6.5', isWorst && 'text-danger')}
        />
      </Td>
      <RateCells rate={figures.accuracy} unknown={figures.unknown} />
      {hasAccepted(type) ? (
        <RateCells rate={figures.escape} unknown={figures.escapeUnknown} className="border-l" />
      ) : (
        <Td colSpan={3} className="meta border-l text-right">
          {whyNoEscape([type])}
        </Td>
      )}
    </>
  );

  const head = (
    <>
      <Th className="w-1/4">Type and field</Th>
      <Th className="w-1/4 min-w-26 px-3!">
        <IntervalAxis axis={axis} />
      </Th>
      <RateHeads name="Accuracy" />
      <RateHeads name="Escape" className="border-l" />
    </>
  );

  return (
    <ReportTable label="Accuracy by type and field" head={head}>
      {types.map((type) => (
        <tbody key={type.documentType}>
          <tr className="break-after-avoid border-t bg-subtle font-semibold *:[td]:font-normal">
            <NameCell name={type.documentType}>
              <span className="meta block">
                {count(type.documents, 'document')}
                {type.extractor && `, read by ${type.extractor}`}
                {type.escapeIsOptimistic && '. Escape is optimistic'}
              </span>
            </NameCell>
            {cells(type, type)}
          </tr>
          {type.fields.map((field) => {
            const isWorst =
              worst?.documentType === type.documentType &&
              worst.name === field.name &&
              field.accuracy.estimate !== 1;
            return (
              <tr key={field.name} className="border-t">
                <NameCell name={field.name}>
                  {isWorst && <span className="font-medium text-danger"> Worst</span>}
                </NameCell>
                {cells(type, field, isWorst)}
              </tr>
            );
          })}
        </tbody>
      ))}
    </ReportTable>
  );
}
