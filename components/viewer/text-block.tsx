import { memo, type ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { toneText, toneTint } from '@/components/ui/tone';
import type { Piece } from './text-layout';

interface TextBlockProps {
  text: string;
  pieces: Piece[];
  /** Laid out even while out of sight, so that scrolling to the focused field lands exactly. */
  isNearFocus: boolean;
}

function isSame(a: TextBlockProps, b: TextBlockProps): boolean {
  return (
    a.text === b.text &&
    a.isNearFocus === b.isNearFocus &&
    JSON.stringify(a.pieces) === JSON.stringify(b.pieces)
  );
}

export const TextBlock = memo(function TextBlock(props: TextBlockProps): ReactNode {
  const { text, pieces, isNearFocus } = props;
  return (
    <div
      className={cn(
        'px-5 [contain-intrinsic-block-size:auto_100rem] [unicode-bidi:plaintext]',
        !isNearFocus && '[content-visibility:auto]',
      )}
    >
      {pieces.map(({ start, end, highlight }) => {
        if (!highlight) return text.slice(start, end);
        const { name, tone, rank } = highlight;
        return (
          <mark
            key={start}
            title={name}
            data-mark={name}
            data-focused={rank === 2 || undefined}
            className={cn(
              'cursor-pointer rounded-xs box-decoration-clone py-0.5',
              tone === 'neutral' ? 'bg-fill-strong text-ink' : [toneTint[tone], toneText[tone]],
              rank === 1 && 'outline-1 outline-dashed',
              rank === 2 && 'outline-2',
            )}
          >
            {text.slice(start, end)}
          </mark>
        );
      })}
    </div>
  );
}, isSame);
