'use client';

import { type ReactNode, use, useState } from 'react';
import { cn } from '@/components/ui/cn';
import { Disclosure } from '@/components/ui/disclosure';
import type { Json } from '@/lib/core/json';
import { count, humanize } from '@/lib/core/words';
import { LongText, Sought } from './long-text';

const MOST_VALUES_UNFOLDED = 6;
const ROWS_AT_A_TIME = 50;

/** What a tool or an agent reported, in words. A whole record folds, to leave the next in view. */
export function Readable({ value }: { value: Json }): ReactNode {
  const isSought = use(Sought) !== undefined;
  const size = countValues(value);
  if (size <= MOST_VALUES_UNFOLDED) return <Nested value={value} />;
  return (
    <Disclosure
      summary={Array.isArray(value) ? count(value.length, 'item') : count(size, 'value')}
      defaultOpen={isSought}
    >
      <Nested value={value} />
    </Disclosure>
  );
}

export function Nested({ value }: { value: Json }): ReactNode {
  if (typeof value === 'object' && value !== null) return <Rows value={value} />;
  if (value === null || value === '') {
    return <span className="meta">{value === null ? 'none' : 'empty text'}</span>;
  }
  const text = String(value);
  if (/\s/.test(text)) return <LongText text={text} most={300} />;
  return (
    <code>
      <LongText text={text} most={100} />
    </code>
  );
}

function Rows({ value }: { value: Json & object }): ReactNode {
  const sought = use(Sought);
  const entries = Object.entries(value);
  const [shown, setShown] = useState(() => {
    const holding = sought ? entries.findIndex((each) => JSON.stringify(each).includes(sought)) : 0;
    return Math.max(ROWS_AT_A_TIME, holding + 1);
  });
  const isList = Array.isArray(value);
  if (entries.length === 0)
    return <span className="meta">{isList ? 'empty list' : 'no values'}</span>;

  const rest = entries.length - shown;
  return (
    <>
      {isList ? (
        <ul className="divide-y divide-dashed *:not-first:pt-0.5 *:not-last:pb-0.5">
          {entries.slice(0, shown).map(([index, item]) => (
            <li key={index}>
              <Nested value={item} />
            </li>
          ))}
        </ul>
      ) : (
        <dl className="grid grid-cols-[fit-content(45%)_minmax(0,1fr)] items-baseline gap-x-3">
          {entries.slice(0, shown).map(([name, item]) => (
            <Member key={name} name={name} value={item} />
          ))}
        </dl>
      )}
      {rest > 0 && (
        <button className="meta link" onClick={() => setShown(shown + ROWS_AT_A_TIME * 4)}>
          Show more of the other {rest.toLocaleString('en-US')}
        </button>
      )}
    </>
  );
}

function Member({ name, value }: { name: string; value: Json }): ReactNode {
  // A record goes under its name, because columns within columns leave no room for the values.
  const isRecord = typeof value === 'object' && value !== null && countValues(value) > 1;
  const isWords = /^[a-z][a-zA-Z_]*$/.test(name);
  return (
    <>
      <dt className={cn('meta leading-5', isRecord && 'col-span-2')}>
        <LongText text={isWords ? humanize(name) : name} most={100} />
      </dt>
      <dd className={cn(isRecord && 'col-span-2 mb-1 border-l pl-3')}>
        <Nested value={value} />
      </dd>
    </>
  );
}

function countValues(value: Json): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce<number>((sum, each) => sum + countValues(each), 0);
}
