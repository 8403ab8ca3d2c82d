'use client';

import { createContext, type ReactNode, use, useState } from 'react';
import { wholeToken } from '@/lib/cases/values/whole-token';
import { count } from '@/lib/core/words';

/** The value that a person followed a link to see. It is highlighted wherever it stands. */
export const Sought = createContext<string | undefined>(undefined);

interface Props {
  text: string;
  /** The characters shown at first. */
  most: number;
  /** Sets `**Total**` in bold, as models write it. */
  emphasis?: boolean;
}

/** Text from outside, with every character as it was sent. */
export function LongText({ text, most, emphasis = false }: Props): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const sought = use(Sought);
  const pattern = sought ? wholeToken(sought) : emphasis ? /(\*\*[^*\n]+\*\*)/ : null;
  const isLong = text.length > most * 1.25 && !(sought && pattern?.test(text));
  const shown = isLong && !isAsked ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text;
  const Stress = sought ? 'mark' : 'b';

  return (
    <>
      <span dir="auto" className="wrap-anywhere whitespace-pre-wrap">
        {(pattern ? shown.split(pattern) : [shown]).map((piece, index) =>
          index % 2 === 0 ? (
            piece
          ) : (
            <Stress key={index} className={sought && 'rounded-sm bg-info px-0.5 text-surface'}>
              {piece}
            </Stress>
          ),
        )}
      </span>
      {isLong && (
        <button className="meta link ml-1 font-sans" onClick={() => setAsked(!isAsked)}>
          {isAsked ? 'Show less' : `Show all ${count(text.length, 'character')}`}
        </button>
      )}
    </>
  );
}
