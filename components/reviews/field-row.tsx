import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Badge } from '@/components/ui/badge';
import { cn } from '@/components/ui/cn';
import { Meter } from '@/components/ui/meter';
import type { Row } from './draft';
import { looks } from './row-states';

export const rowColumns = 'grid grid-cols-[1fr_auto] gap-x-3 @md:grid-cols-[6.5rem_1fr_auto]';

interface FieldRowProps {
  row: Row;
  showConfidence: boolean;
  onSelect: () => void;
  /** The controls of the focused row. */
  children: ReactNode;
}

export function FieldRow({ row, showConfidence, onSelect, children }: FieldRowProps): ReactNode {
  const { name, focused, state } = row;
  const { word, tone, icon } = looks[state];
  const item = useRef<HTMLLIElement>(null);
  const isEditing = state === 'editing';

  useLayoutEffect(() => {
    const element = item.current;
    if (!focused || !element) return;
    if (!isEditing) element.focus({ preventScroll: true });

    // The row grows when the page arrives, which would push its verdicts out of sight.
    const observer = new ResizeObserver(() => element.scrollIntoView({ block: 'nearest' }));
    observer.observe(element);
    return () => observer.disconnect();
  }, [focused, isEditing]);

  return (
    <li
      ref={item}
      tabIndex={-1}
      aria-label={name}
      aria-current={focused || undefined}
      onClick={focused ? undefined : onSelect}
      className={cn(
        'border outline-none md:scroll-my-14',
        focused
          ? 'overflow-hidden rounded-lg border-line-strong shadow-card'
          : 'cursor-pointer border-x-transparent border-t-transparent hover:bg-subtle has-[+[aria-current]]:border-b-transparent',
      )}
    >
      <div className={cn(rowColumns, 'items-start px-2.75 py-3')}>
        <code className="wrap-anywhere text-ink-2">{name}</code>
        <div className="min-w-0 wrap-anywhere whitespace-pre-wrap @max-md:order-last @max-md:col-span-2">
          <RowValue row={row} />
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
      {children}
    </li>
  );
}

function RowValue({ row: { value, correction, added, state } }: { row: Row }): ReactNode {
  const shown = correction ?? value;
  const read = new Set(value?.split(/\s+/));

  return (
    <>
      <p className={cn('font-mono font-medium', state === 'invented' && 'line-through')}>
        {!shown && <span className="font-sans font-normal text-ink-3">Empty</span>}
        {shown?.split(/(\s+)/).map((word, index) =>
          word.trim() && !read.has(word) ? (
            <mark key={index} className="rounded-xs bg-info-tint text-info">
              {word}
            </mark>
          ) : (
            word
          ),
        )}
      </p>
      {correction !== undefined && !added && (
        <p className="meta mt-0.5">Read as {value ? <code>{value}</code> : 'empty'}</p>
      )}
    </>
  );
}

function Confidence({ row: { confidence, added } }: { row: Row }): ReactNode {
  return (
    <span className="flex w-18 items-center gap-2 text-ink-2 tabular-nums">
      {typeof confidence === 'number' ? (
        <>
          <Meter value={confidence} label="Confidence" className="w-8.5" />
          {confidence.toFixed(2)}
        </>
      ) : (
        !added && <span className="meta">Not given</span>
      )}
    </span>
  );
}
