import type { ReactNode } from 'react';
import { Disclosure } from '@/components/ui/disclosure';
import { Value } from '@/components/ui/value';
import { jsonIfAny } from '@/lib/cases/transcript/read-tool-use';
import type { Json } from '@/lib/core/json';
import { count } from '@/lib/core/words';
import { OutcomeState } from '../attempts';
import type { ToolUse } from './transcript-turns';

function nameOf({ call, result }: ToolUse): string {
  return call?.name ?? result?.name ?? 'unnamed tool';
}

export function ToolUses({ uses }: { uses: ToolUse[] }): ReactNode {
  const failed = uses.filter(({ result }) => result?.outcome === 'failed').length;
  const summary = (
    <>
      <span className="flex-none">{count(uses.length, 'tool call')}</span>
      <code className="truncate">{[...new Set(uses.map(nameOf))].join(', ')}</code>
      {failed > 0 && <span className="flex-none font-medium text-danger">{failed} failed</span>}
    </>
  );

  return (
    <Disclosure summary={summary}>
      <div className="divide-y *:not-first:pt-2 *:not-last:pb-2">
        {uses.map((use, index) => (
          <Use key={index} use={use} />
        ))}
      </div>
    </Disclosure>
  );
}

function Use({ use }: { use: ToolUse }): ReactNode {
  const { call, result } = use;
  return (
    <div role="group" aria-label={nameOf(use)}>
      <div className="flex items-center justify-between gap-2">
        <code className="font-medium wrap-anywhere text-ink">{nameOf(use)}</code>
        {result && <OutcomeState outcome={result.outcome} />}
      </div>
      <dl className="grid grid-cols-[3rem_minmax(0,1fr)] items-baseline gap-x-2 gap-y-1 text-xs leading-5">
        <dt className="font-medium">Asked</dt>
        <dd>{call ? <Folded value={call.arguments} /> : 'The call is not in the transcript.'}</dd>
        <dt className="font-medium">Got</dt>
        <dd className={result?.outcome === 'failed' ? 'text-danger' : undefined}>
          {result ? (
            <Folded value={jsonIfAny(result.content)} />
          ) : (
            'No result is in the transcript.'
          )}
        </dd>
      </dl>
    </div>
  );
}

const MOST_VALUES_UNFOLDED = 6;

/** A whole record would push the next call, and its failure, off the screen. */
function Folded({ value }: { value: Json }): ReactNode {
  const size = countValues(value);
  if (size <= MOST_VALUES_UNFOLDED) return <Value value={value} />;
  return (
    <Disclosure summary={count(size, 'value')}>
      <Value value={value} />
    </Disclosure>
  );
}

function countValues(value: Json): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce<number>((sum, each) => sum + countValues(each), 0);
}
