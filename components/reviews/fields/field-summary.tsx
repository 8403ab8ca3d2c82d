import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { cn } from '@/components/ui/cn';
import { Meter } from '@/components/ui/meter';
import { WrappingName } from '@/components/ui/wrapping-name';
import { sameValue } from '@/lib/documents/values';
import { looks } from '../row-states';
import type { Row } from '../rows';

export const rowColumns = 'grid grid-cols-[1fr_auto] gap-x-3 @lg:grid-cols-[7.5rem_1fr_auto]';

interface FieldSummaryProps {
  row: Row;
  showConfidence: boolean;
  /** Its value on the document that this one repeats. */
  earlier?: string | null;
}

/** A field's name, value, confidence and verdict, on one line where there is room. */
export function FieldSummary({ row, showConfidence, earlier }: FieldSummaryProps): ReactNode {
  const { name, value, correction, verdict, why } = row;
  const { word, tone, icon } = looks[row.state];

  return (
    <div className={cn(rowColumns, 'items-start px-2.75 py-2.5')}>
      <code className="wrap-anywhere text-ink-2">
        <WrappingName name={name} />
      </code>
      <div className="min-w-0 wrap-anywhere whitespace-pre-wrap @max-lg:order-last @max-lg:col-span-2">
        <p className={cn('font-mono font-medium', verdict === 'invented' && 'line-through')}>
          <NewWords text={correction ?? value} read={value} />
        </p>
        {verdict === 'corrected' && (
          <p className="meta mt-0.5">
            Read as <Quoted value={value} />
          </p>
        )}
        {earlier !== undefined && !sameValue(earlier, correction ?? value) && (
          <p className="meta mt-0.5">
            The earlier document has <Quoted value={earlier} />
          </p>
        )}
        {why && (row.needsLook || row.focused) && (
          <p className={cn('meta mt-0.5', why.urgent && !verdict && 'font-medium text-warn')}>
            {why.text}
          </p>
        )}
      </div>
      <div className="flex items-center gap-3">
        {showConfidence && <Confidence row={row} />}
        <span className="flex w-24 justify-end">
          <Badge tone={tone} icon={icon} className={cn(!icon && 'bg-transparent text-ink-3')}>
            {word}
          </Badge>
        </span>
      </div>
    </div>
  );
}

function Quoted({ value }: { value: string | null }): ReactNode {
  return value ? <code>{value}</code> : 'nothing';
}

/** Marks the words that the machine did not read. */
function NewWords({ text, read }: { text: string | null; read: string | null }): ReactNode {
  if (!text) return <span className="font-sans font-normal text-ink-3">Empty</span>;
  if (text === read) return text;

  const known = new Set(read?.split(/\s+/));
  return text.split(/(\s+)/).map((word, index) =>
    word.trim() && !known.has(word) ? (
      <mark key={index} className="rounded-xs bg-info-tint text-info">
        {word}
      </mark>
    ) : (
      word
    ),
  );
}

function Confidence({ row: { confidence, verdict } }: { row: Row }): ReactNode {
  return (
    <span className="flex w-18 items-center gap-2 text-ink-2 tabular-nums">
      {typeof confidence === 'number' ? (
        <>
          <Meter value={confidence} label="Confidence" className="w-8.5" />
          {confidence.toFixed(2)}
        </>
      ) : (
        verdict !== 'missed' && <span className="meta">Not given</span>
      )}
    </span>
  );
}
