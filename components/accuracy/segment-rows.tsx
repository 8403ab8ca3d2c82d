import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Axis } from '@/components/charts/axis';
import {
  THRESHOLD_COLUMNS,
  ThresholdCells,
  ThresholdSummary,
} from '@/components/thresholds/threshold-cells';
import { Badge } from '@/components/ui/badge';
import { cn } from '@/components/ui/cn';
import { Td } from '@/components/ui/table';
import type { Figures, TypeReport, WorstSegment } from '@/lib/accuracy/schema';
import { errorsHref } from './errors/error-filters';
import { countErrors, hasAccepted, whyNoEscape } from './findings';
import { type Choice, type Focus, nameChoice } from './focus';
import { IntervalPlot } from './interval-plot';
import { RateCells } from './rate-cells';

/** What every row of the table has in common. */
export interface TableView {
  axis: Axis;
  focus: Focus;
  worst: WorstSegment;
  onChoose: (choice: Choice) => void;
}

interface SegmentRowsProps {
  view: TableView;
  type: TypeReport;
  /** Those of its fields to show. */
  fields: TypeReport['fields'];
  onFold?: () => void;
}

export function SegmentRows({ view, type, fields, onFold }: SegmentRowsProps): ReactNode {
  const { documentType, extractor } = type;
  const isOpen = fields.length > 0;

  const fold = onFold && (
    <button
      type="button"
      aria-label={`Fields of ${documentType}`}
      aria-expanded={isOpen}
      onClick={onFold}
      className="-ml-2 grid size-6 flex-none place-items-center rounded-sm text-ink-3 hover:bg-fill"
    >
      <ChevronRight className={cn(isOpen && 'rotate-90')} />
    </button>
  );

  return (
    <tbody className={cn('not-first-of-type:border-t', fold && '[&>tr+tr>th]:pl-12')}>
      <Row view={view} type={type} figures={type} fold={fold}>
        <Td colSpan={THRESHOLD_COLUMNS} className="meta max-w-0 truncate border-l">
          <ThresholdSummary documentType={documentType} extractor={extractor} />
          {extractor && <span title={extractor}> · read by {extractor}</span>}
        </Td>
      </Row>
      {fields.map((field) => (
        <Row key={field.name} view={view} type={type} figures={field} segment={field.name}>
          <ThresholdCells documentType={documentType} extractor={extractor} segment={field.name} />
        </Row>
      ))}
    </tbody>
  );
}

interface RowProps {
  view: TableView;
  type: TypeReport;
  figures: Figures;
  /** Without one, the row of the whole type. */
  segment?: string;
  fold?: ReactNode;
  /** The threshold's cells. */
  children: ReactNode;
}

function Row({ view, type, figures, segment, fold, children }: RowProps): ReactNode {
  const { axis, focus, worst, onChoose } = view;
  const { accuracy, escape, unknown, escapeUnknown } = figures;
  const { documentType } = type;
  const own = { ...focus, documentType, segment };
  const isChosen = focus.documentType === documentType && focus.segment === segment;
  const isWorst =
    worst?.documentType === documentType && worst.name === segment && accuracy.estimate !== 1;
  const href = countErrors(figures) > 0 ? errorsHref(own) : undefined;
  const plot = (
    <IntervalPlot axis={axis} rate={accuracy} className={cn(isWorst && 'text-danger')} />
  );

  return (
    <tr
      className={cn(
        'h-8 *:align-middle',
        segment ? 'border-t' : 'bg-subtle',
        isChosen && 'bg-info-tint',
      )}
    >
      <th scope="row" className={cn('text-left font-normal', segment ? 'pl-7' : 'pl-4')}>
        <span className="flex max-w-36 items-center gap-1.5 md:max-w-52">
          {fold}
          <button
            type="button"
            title={nameChoice(own)}
            aria-label={nameChoice(own)}
            aria-pressed={isChosen}
            onClick={() => onChoose(isChosen ? {} : { documentType, segment })}
            className="truncate py-1 underline-offset-3 hover:underline"
          >
            <code className={cn(!segment && 'font-semibold')}>{segment ?? documentType}</code>
          </button>
          {isWorst && <Badge tone="danger">Worst</Badge>}
        </span>
      </th>
      <Td className="py-0 pr-7 pl-5 max-md:hidden">
        {href ? (
          // For the mouse alone: the estimate beside it leads to the same place.
          <Link href={href} prefetch={false} tabIndex={-1} aria-hidden>
            {plot}
          </Link>
        ) : (
          plot
        )}
      </Td>
      <RateCells rate={accuracy} href={href} unknown={unknown} />
      {children}
      {hasAccepted(type) ? (
        <RateCells
          rate={escape}
          unknown={escapeUnknown}
          href={escape.estimate ? errorsHref({ ...own, accepted: true }) : undefined}
          caution={type.escapeIsOptimistic && 'optimistic'}
        />
      ) : (
        <Td colSpan={3} className="meta pr-4 text-right">
          {whyNoEscape([type])}
        </Td>
      )}
    </tr>
  );
}
