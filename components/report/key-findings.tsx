import { Gavel, GitCompareArrows } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { count } from '@/lib/core/words';
import type { Claim } from '@/lib/evidence/claim-schema';
import { type Finding, MOST_QUOTED } from '@/lib/evidence/findings';
import { describeStanding, describeUnits, printPeriod, printValue } from '@/lib/evidence/words';
import { Attribution } from './attribution';

export function KeyFindings({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <ol className="list-decimal space-y-2.5 pl-5 marker:text-ink-3">
      {findings.map(({ topic, claims, conflict }) => (
        <li key={conflict?.id ?? topic} className="break-inside-avoid">
          <b className="mr-1">{topic}</b>{' '}
          {conflict?.status === 'open' && (
            <Badge tone="warn" icon={GitCompareArrows}>
              Contested
            </Badge>
          )}
          {conflict?.ruling && <Badge icon={Gavel}>Ruled</Badge>}
          {claims.slice(0, MOST_QUOTED).map((claim) => (
            <Quoted key={claim.id} claim={claim} />
          ))}
          <p className="text-xs text-ink-2 empty:hidden">
            {more(claims.length, 'claim')}
            {conflict ? describeStanding(conflict) : describeUnits(claims)}
          </p>
        </li>
      ))}
    </ol>
  );
}

function Quoted({ claim }: { claim: Claim }): ReactNode {
  return (
    <p>
      <bdi className={claim.value === null ? undefined : 'font-medium'}>{printValue(claim)}</bdi>
      {claim.covers.basis === 'period' && ` · ${printPeriod(claim)}`}{' '}
      {claim.sources.slice(0, MOST_QUOTED).map((source) => (
        <Fragment key={source.id}>
          <Attribution source={source} />{' '}
        </Fragment>
      ))}
      <span className="meta">{more(claim.sources.length, 'source')}</span>
    </p>
  );
}

function more(total: number, noun: string): string | null {
  return total > MOST_QUOTED ? `And ${count(total - MOST_QUOTED, `more ${noun}`)} below. ` : null;
}
