import type { ReactNode } from 'react';
import type { Json } from '@/lib/core/json';

/** Any JSON value, readable and exact: objects become labelled rows, and text stays as it is. */
export function Value({ value }: { value: Json }): ReactNode {
  if (typeof value !== 'object' || value === null) {
    if (value === '') return <span className="meta">empty text</span>;
    return <code className="wrap-anywhere whitespace-pre-wrap">{String(value)}</code>;
  }

  const entries = Object.entries(value);
  if (entries.length === 0) {
    return <span className="meta">{Array.isArray(value) ? 'empty list' : 'no values'}</span>;
  }
  if (Array.isArray(value)) {
    return (
      <ul className="divide-y divide-dashed *:not-first:pt-0.5 *:not-last:pb-0.5">
        {value.map((item, index) => (
          <li key={index}>
            <Value value={item} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <dl className="grid grid-cols-[fit-content(45%)_minmax(0,1fr)] items-baseline gap-x-3">
      {entries.map(([name, item]) => (
        <div key={name} className="contents">
          <dt className="meta wrap-anywhere">{name}</dt>
          <dd>
            <Value value={item} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
