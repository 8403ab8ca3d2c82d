import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { type Tone, toneText } from '@/components/ui/tone';
import type { Box } from '@/lib/documents/schema';
import type { Row } from './draft';
import type { PagePicture } from './draw-page';
import { looks } from './row-states';

type BoxedRow = Row & { box: Box };

interface MarksProps {
  page: PagePicture;
  rows: Row[];
  onSelect: (name: string) => void;
}

/** The height of a label, as a share of the page's usual width. */
const LABEL_HEIGHT = 0.075;

/** Paper is light in both themes, so the marks on it keep dark colours. */
const onPaper: Record<Tone, string> = {
  ok: 'text-green-800',
  warn: 'text-amber-800',
  danger: 'text-red-700',
  info: 'text-blue-700',
  neutral: 'text-neutral-600',
};

const percent = (fraction: number): string => `${fraction * 100}%`;
const middleOf = ({ box }: BoxedRow): number => box.y + box.height / 2;

/** Each field's box and label. They repeat the list, so screen readers are spared them. */
export function Marks({ page, rows, onSelect }: MarksProps): ReactNode {
  const onPage = rows.filter((row): row is BoxedRow => row.box?.page === page.number);
  return (
    <div aria-hidden>
      {withRoomForLabel(onPage, LABEL_HEIGHT * page.aspect).map((row) => (
        <Label key={row.name} row={row} />
      ))}
      {onPage.map((row) => (
        <Outline key={row.name} row={row} onSelect={() => onSelect(row.name)} />
      ))}
    </div>
  );
}

/** Where labels would overlap, the focused field's wins, and then the earlier one's. */
function withRoomForLabel(rows: BoxedRow[], gap: number): BoxedRow[] {
  const placed = rows.filter((row) => row.focused);
  for (const row of rows) {
    if (placed.every((other) => Math.abs(middleOf(other) - middleOf(row)) >= gap)) placed.push(row);
  }
  return placed;
}

function toneOf({ focused, state }: Row): Tone {
  return focused && state === 'unchecked' ? 'info' : looks[state].tone;
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function Outline({ row, onSelect }: { row: BoxedRow; onSelect: () => void }): ReactNode {
  const { x, y, width, height } = row.box;
  return (
    <div
      ref={row.focused ? bringIntoView : undefined}
      title={row.name}
      onClick={onSelect}
      style={{ left: percent(x), top: percent(y), width: percent(width), height: percent(height) }}
      className={cn(
        'absolute cursor-pointer scroll-my-16 rounded-xs bg-current/5 outline-offset-1 outline-current',
        row.focused ? 'ring-6 ring-current/20 outline-2' : 'outline-1',
        onPaper[toneOf(row)],
      )}
    >
      {row.focused && (
        // In place of the labels, where the pane has no room for them.
        <code
          className={cn(
            'absolute bottom-full mb-1.5 rounded-sm bg-blue-700 px-1 leading-4 whitespace-nowrap text-white @xl:hidden',
            x > 0.5 && 'right-0',
          )}
        >
          {row.name}
        </code>
      )}
    </div>
  );
}

function Label({ row }: { row: BoxedRow }): ReactNode {
  const left = percent(Math.min(1, row.box.x + row.box.width));
  return (
    <div
      style={{ top: percent(middleOf(row)), left }}
      className={cn(
        'absolute -right-3.5 ml-0.5 border-t border-current/45 @max-xl:hidden',
        toneText[toneOf(row)],
      )}
    >
      <span className="absolute -top-2.5 left-full ml-1.5 grid w-26 text-xs">
        <code className={cn('truncate leading-5 text-ink', row.focused && 'font-semibold')}>
          {row.name}
        </code>
        {row.state !== 'unchecked' && (
          <span className="leading-3.5 font-medium">{looks[row.state].word}</span>
        )}
      </span>
    </div>
  );
}
