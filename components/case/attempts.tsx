'use client';

import { Check, CircleDashed, Contrast, type LucideIcon, TriangleAlert } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Heading } from '@/components/ui/heading';
import { State } from '@/components/ui/state';
import { Table, Td, Tr } from '@/components/ui/table';
import type { Tone } from '@/components/ui/tone';
import { Voice } from '@/components/ui/voice';
import type { Attempt } from '@/lib/cases/schema';
import { asWritten } from '@/lib/cases/transcript/read-tool-use';
import type { Json } from '@/lib/core/json';
import { count } from '@/lib/core/words';
import { isNothing, verdictOn } from './attempt-words';
import { LongText } from './long-text';
import { Readable } from './readable';

const looks: Record<Attempt['outcome'], { label: string; tone: Tone; icon: LucideIcon }> = {
  ok: { label: 'OK', tone: 'ok', icon: Check },
  partial: { label: 'Partial', tone: 'warn', icon: Contrast },
  empty: { label: 'Empty', tone: 'neutral', icon: CircleDashed },
  failed: { label: 'Failed', tone: 'danger', icon: TriangleAlert },
};

export function OutcomeState({ outcome }: Pick<Attempt, 'outcome'>): ReactNode {
  const { label, ...look } = looks[outcome];
  return <State {...look}>{label}</State>;
}

const ATTEMPTS_AT_FIRST = 8;

export function Attempts({ attempts }: { attempts: Attempt[] }): ReactNode {
  const [hidden, setHidden] = useState(Math.max(0, attempts.length - ATTEMPTS_AT_FIRST));
  if (attempts.length === 0) return null;

  const failed = attempts.slice(0, hidden).filter(({ outcome }) => outcome === 'failed').length;
  const aside = (
    <>
      {hidden > 0 && (
        <button className="link" onClick={() => setHidden(0)}>
          Show {count(hidden, 'earlier attempt')}
          {failed > 0 && <span className="font-medium text-danger"> ({failed} failed)</span>}
        </button>
      )}
      <Voice of="agent">Agent’s report</Voice>
    </>
  );

  return (
    <section>
      <Heading aside={aside}>What the agent tried</Heading>
      <Card>
        <Table label="What the agent tried" className="table-fixed">
          <tbody>
            {attempts.slice(hidden).map((attempt) => (
              <AttemptRow key={attempt.id} attempt={attempt} />
            ))}
          </tbody>
        </Table>
      </Card>
    </section>
  );
}

const AttemptRow = memo(function AttemptRow({ attempt }: { attempt: Attempt }): ReactNode {
  const { outcome, failure, alternatives, extra } = attempt;
  const [query, result] = [asWritten(attempt.query), asWritten(attempt.result)];
  const verdict = verdictOn({ outcome, failure, result });
  const hasFailed = outcome === 'failed';

  return (
    <Tr blocking={hasFailed} className="max-sm:grid max-sm:grid-cols-[auto_minmax(0,1fr)]">
      <Td className="w-22 pr-0">
        <OutcomeState outcome={outcome} />
      </Td>
      <Td className="sm:w-[36%]">
        {isNothing(query) ? <span className="meta">No query given</span> : <Said value={query} />}
      </Td>
      <Td className="text-ink-2 max-sm:col-start-2 max-sm:pt-0">
        {verdict && (
          <p className={cn(hasFailed ? 'font-medium text-danger' : failure && 'text-warn')}>
            <Said value={verdict} />
          </p>
        )}
        {!isNothing(result) && (
          <div>
            {hasFailed && <span className="meta">Came back before it failed: </span>}
            <Said value={result} />
          </div>
        )}
        {!isNothing(extra) && <Readable value={extra} />}
        {alternatives.map((alternative, index) => (
          <p key={index} className="meta">
            Alternative: <Said value={alternative} />
          </p>
        ))}
      </Td>
    </Tr>
  );
});

function Said({ value }: { value: Json }): ReactNode {
  return typeof value === 'string' ? (
    <LongText text={value} most={200} />
  ) : (
    <Readable value={value} />
  );
}
