import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { looks } from '@/components/reviews/row-states';
import { Disclosure } from '@/components/ui/disclosure';
import { State } from '@/components/ui/state';
import { count } from '@/lib/core/words';
import type { Change } from '@/lib/results/history-schema';
import { FieldValue } from './field-parts';

const MOST_UNFOLDED = 8;

/** What one submission did to the fields. Those that it only confirmed are counted. */
export function Changes({ changes }: { changes: Change[] }): ReactNode {
  const listed = changes.filter(({ verdict, from, to }) => verdict !== 'correct' || from !== to);
  const confirmed = changes.length - listed.length;
  const list = (
    <ul className="flex flex-col gap-0.5 empty:hidden">
      {listed.map((change) => (
        <ChangeLine key={change.name} change={change} />
      ))}
    </ul>
  );

  return (
    <>
      {listed.length > MOST_UNFOLDED ? (
        <Disclosure summary={count(listed.length, 'change')}>{list}</Disclosure>
      ) : (
        list
      )}
      {confirmed > 0 && <p className="meta">Confirmed {count(confirmed, 'field')} as read.</p>}
    </>
  );
}

function ChangeLine({ change: { name, verdict, from, to } }: { change: Change }): ReactNode {
  const { word, tone } = looks[verdict ?? 'unchecked'];
  return (
    <li className="flex flex-wrap items-baseline gap-x-2">
      <State tone={tone}>{word}</State> <code className="text-ink-2">{name}</code>{' '}
      {from !== null && from !== to && (
        <>
          <FieldValue value={from} className="text-ink-2" />
          <ArrowRight className="size-3 self-center text-ink-3" />
          <span className="sr-only"> to </span>
        </>
      )}
      <FieldValue value={to} className="font-medium" />
    </li>
  );
}
