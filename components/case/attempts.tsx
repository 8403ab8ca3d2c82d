import { Check, CircleDashed, Contrast, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { State } from '@/components/ui/state';
import { Table, Td, Tr } from '@/components/ui/table';
import type { Tone } from '@/components/ui/tone';
import { Value } from '@/components/ui/value';
import { Voice } from '@/components/ui/voice';
import type { Attempt } from '@/lib/cases/schema';
import type { Json } from '@/lib/core/json';
import { humanize } from '@/lib/core/words';
import { Extra } from './extra';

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

export function Attempts({ attempts }: { attempts: Attempt[] }): ReactNode {
  if (attempts.length === 0) return null;
  return (
    <section>
      <Heading aside={<Voice of="agent">Agent’s report</Voice>}>What the agent tried</Heading>
      <Card>
        <Table label="What the agent tried" className="table-fixed">
          <tbody>
            {attempts.map((attempt) => (
              <Tr key={attempt.id} blocking={attempt.outcome === 'failed'}>
                <Td className="w-22 pr-0">
                  <OutcomeState outcome={attempt.outcome} />
                </Td>
                <Td className="w-[36%] wrap-anywhere">{prose(attempt.query)}</Td>
                <Td className="wrap-anywhere text-ink-2">
                  <Finding attempt={attempt} />
                </Td>
              </Tr>
            ))}
          </tbody>
        </Table>
      </Card>
    </section>
  );
}

function Finding({ attempt }: { attempt: Attempt }): ReactNode {
  const { outcome, failure, result, alternatives } = attempt;
  // A failure is a code such as "rate_limited", or a sentence of the agent's own.
  const cause = failure && (/^\w+$/.test(failure) ? humanize(failure) : failure.replace(/\.$/, ''));
  return (
    <>
      {outcome === 'failed' && (
        <p className="font-medium text-danger">
          {cause ?? 'It failed'}, so the answer is not known
        </p>
      )}
      {outcome === 'empty' && result === null && <p>The look-up worked and found nothing</p>}
      {prose(result)}
      {outcome !== 'failed' && cause && <p className="text-warn">{cause}</p>}
      <Extra members={attempt.extra} />
      {alternatives.map((alternative, index) => (
        <p key={index} className="meta">
          Alternative: {alternative}
        </p>
      ))}
    </>
  );
}

function prose(value: Json): ReactNode {
  return typeof value === 'string' || value === null ? value : <Value value={value} />;
}
