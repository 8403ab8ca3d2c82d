'use client';

import type { ReactNode } from 'react';
import { CaseClaims } from '@/components/evidence/case-claims';
import { CopyButton } from '@/components/ui/copy-button';
import { PanelBar, PanelSection } from '@/components/ui/panel';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { Value } from '@/components/ui/value';
import { Voice } from '@/components/ui/voice';
import { CaseLink } from './case-link';
import { whoItIsAbout } from './customer-name';
import { Facts } from './facts/facts';
import { OpenHolds } from './open-holds';
import { Rules } from './rules';
import { CaseTicket } from './ticket';
import { useCase } from './use-case';
import { ExactValues } from './values/exact-values';

/** What is known about a case. It stands beside an escalation, a hold or a document. */
export function CasePanel({ caseKey }: { caseKey: string }): ReactNode {
  const query = useCase(caseKey);

  return (
    <>
      <PanelBar title="Case">
        <CaseLink caseKey={caseKey} className="truncate text-ink-2" />
        <CopyButton value={caseKey} label="case key" className="-ml-1" />
        <span className="meta flex-1 truncate text-right">
          {query.data && whoItIsAbout(query.data)}
        </span>
      </PanelBar>
      <QueryState
        query={query}
        skeleton={<SkeletonLines lines={6} className="p-4" />}
        noteClassName="m-4"
      >
        {({ customer, ticket, issues, facts, claims, conflicts, holds, rules }) => {
          // Their keys keep an open dialog alive when a section moves.
          const openHolds = <OpenHolds key="holds" holds={holds} />;
          const caseRules = <Rules key="rules" caseKey={caseKey} rules={rules} />;
          const caseTicket = <CaseTicket key="ticket" caseKey={caseKey} ticket={ticket} />;
          return (
            <>
              {ticket && caseTicket}
              <Facts key={`facts ${caseKey}`} caseKey={caseKey} issues={issues} facts={facts} />
              {holds.length > 0 && openHolds}
              {rules.length > 0 && caseRules}
              <CaseClaims caseKey={caseKey} evidence={{ claims, conflicts }} />
              {holds.length === 0 && openHolds}
              <ExactValues key={`values ${caseKey}`} caseKey={caseKey} />
              {rules.length === 0 && caseRules}
              {!ticket && caseTicket}
              {customer && (
                <PanelSection title="Customer" aside={<Voice of="agent">Agent’s report</Voice>}>
                  <Value value={customer} />
                </PanelSection>
              )}
            </>
          );
        }}
      </QueryState>
    </>
  );
}
