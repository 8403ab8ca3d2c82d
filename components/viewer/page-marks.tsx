import { memo, type ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { type Tone, toneText } from '@/components/ui/tone';
import { WrappingName } from '@/components/ui/wrapping-name';
import { type Area, clipArea, turnArea } from './geometry';
import { type Marking, toneOf } from './mark';
import { footOf, type PlacedMark, placeLabels } from './place-labels';

interface PageMarksProps extends Omit<Marking, 'onSelect'> {
  pageNumber: number;
  pageHeight: number;
  turns: number;
  hasMargin: boolean;
}

/** Paper is light in both themes, so the marks on it keep dark colours. */
const onPaper: Record<Tone, string> = {
  ok: 'text-green-800',
  warn: 'text-amber-700',
  danger: 'text-red-700',
  info: 'text-blue-700',
  neutral: 'text-neutral-600/70',
};

/** The height of the focused field's name, with the gap to its box. */
const NAME_PIXELS = 22;

const percent = (fraction: number): string => `${fraction * 100}%`;
const sizeOf = ({ area }: PlacedMark): number => area.width * area.height;

/** Each field's box and label. They repeat the list of fields, so screen readers are spared them. */
export function PageMarks({
  marks,
  focused,
  pageNumber,
  pageHeight,
  turns,
  hasMargin,
}: PageMarksProps): ReactNode {
  const placed = marks.flatMap((mark) =>
    mark.box?.page === pageNumber ? [{ mark, area: turnArea(clipArea(mark.box), turns) }] : [],
  );
  const labelled = hasMargin ? placeLabels(placed, focused?.name, pageHeight) : [];
  // A box inside another lies on top, where it can be clicked.
  const stacked = placed.toSorted((a, b) => sizeOf(b) - sizeOf(a));

  return (
    <div aria-hidden>
      {labelled.map((each) => (
        <Label key={each.mark.name} {...each} isFocused={each.mark === focused} />
      ))}
      {stacked.map(({ mark, area }) => (
        <Outline
          key={mark.name}
          {...area}
          name={mark.name}
          tone={toneOf(mark, mark === focused)}
          isFocused={mark === focused}
          isNamed={mark === focused && !hasMargin}
          isNearTop={area.y * pageHeight < NAME_PIXELS}
        />
      ))}
    </div>
  );
}

interface OutlineProps extends Area {
  name: string;
  tone: Tone;
  isFocused: boolean;
  isNamed: boolean;
  isNearTop: boolean;
}

/** It takes plain values, so that a key press redraws two outlines and not two thousand. */
const Outline = memo(function Outline(props: OutlineProps): ReactNode {
  const { x, y, width, height, name, tone, isFocused, isNamed, isNearTop } = props;
  return (
    <div
      title={name}
      data-mark={name}
      data-focused={isFocused || undefined}
      style={{ left: percent(x), top: percent(y), width: percent(width), height: percent(height) }}
      className={cn(
        'absolute cursor-pointer rounded-xs bg-current/5 outline-offset-1 outline-current',
        // The pale ring keeps an outline in sight on a dark photograph.
        isFocused
          ? 'ring-6 ring-current/20 outline-2'
          : 'ring ring-white/60 outline-1 hover:bg-current/15',
        onPaper[tone],
      )}
    >
      {isNamed && (
        <code
          className={cn(
            'pointer-events-none absolute z-10 max-w-52 truncate rounded-sm bg-blue-700 px-1 leading-4 text-white',
            x > 0.5 && 'right-0',
            isNearTop ? 'top-full mt-1.5' : 'bottom-full mb-1.5',
          )}
        >
          {name}
        </code>
      )}
    </div>
  );
});

function Label({ isFocused, ...placed }: PlacedMark & { isFocused: boolean }): ReactNode {
  const { mark, area } = placed;
  return (
    <div
      style={{ top: percent(footOf(placed)), left: percent(area.x + area.width) }}
      className={cn(
        'absolute -right-3 mt-px border-t',
        isFocused ? 'border-current/60' : 'border-current/25',
        toneText[toneOf(mark, isFocused)],
      )}
    >
      <span
        data-mark={mark.name}
        className="absolute -top-2 left-full ml-1.5 grid w-26 cursor-pointer text-xs leading-4"
      >
        <code className={cn('line-clamp-2 wrap-anywhere text-ink', isFocused && 'font-semibold')}>
          <WrappingName name={mark.name} />
        </code>
        {mark.word && <span className="truncate font-medium">{mark.word}</span>}
      </span>
    </div>
  );
}
