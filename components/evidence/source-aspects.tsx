import { CalendarOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '@/components/ui/state';
import { Value } from '@/components/ui/value';
import { Voice } from '@/components/ui/voice';
import type { Citation, Claim } from '@/lib/evidence/claim-schema';
import { printDates, printPeriod } from '@/lib/evidence/words';
import { Excerpt } from './excerpt';
import { GradeMark } from './grade';
import { SourceName } from './source-name';

/** A claim as one of its sources makes it. */
export interface Sourced {
  claim: Claim;
  source: Citation;
}

export function bySource(claims: Claim[]): Sourced[] {
  return claims.flatMap((claim) => claim.sources.map((source) => ({ claim, source })));
}

interface Aspect {
  name: string;
  show(item: Sourced): ReactNode;
  /** Left out unless this holds for one of the items. */
  when?(item: Sourced): unknown;
}

const notGiven = <span className="meta">Not given</span>;

const aspects: Aspect[] = [
  {
    name: 'Statement',
    show: ({ source }) => <span dir="auto">{source.statement ?? notGiven}</span>,
    // Without a value, the statement is the heading.
    when: ({ source }) => source.value !== null && source.statement,
  },
  { name: 'Grade', show: ({ source }) => <GradeMark grade={source.grade} /> },
  { name: 'Source', show: ({ source }) => <SourceName source={source} /> },
  { name: 'Excerpt', show: ({ source }) => <Excerpt source={source} /> },
  {
    name: 'Period',
    show: ({ claim }) =>
      claim.covers.basis === 'undated' ? 'None, so it overlaps any' : printPeriod(claim),
  },
  { name: 'Dates', show: ({ source }) => <Dates source={source} /> },
  {
    name: 'Method',
    show: ({ source }) => source.method ?? notGiven,
    when: ({ source }) => source.method,
  },
  {
    name: 'Also sent',
    show: ({ source }) => <Value value={source.extra} />,
    when: ({ source }) => Object.keys(source.extra).length,
  },
  { name: 'Made by', show: ({ source }) => <Voice of="agent">{source.author.name}</Voice> },
];

export function aspectsOf(items: Sourced[]): Aspect[] {
  return aspects.filter(({ when }) => !when || items.some(when));
}

function Dates({ source }: { source: Citation }): ReactNode {
  if (source.publishedAt || source.collectedAt) {
    return <span className="block first-letter:uppercase">{printDates(source)}</span>;
  }
  return (
    <State tone="warn" icon={CalendarOff}>
      Undated
    </State>
  );
}
