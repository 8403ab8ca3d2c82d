'use client';

import type { ReactNode } from 'react';
import { CopyableId } from '@/components/ui/copyable-id';
import { PanelBar, PanelSection } from '@/components/ui/panel';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { Value } from '@/components/ui/value';
import { Voice } from '@/components/ui/voice';
import { Facts } from './facts';
import { OpenHolds } from './open-holds';
import { useCase } from './use-case';

/** What is known about a case. It stands beside an escalation, a hold or a document. */
export function CasePanel({ caseKey }: { caseKey: string }): ReactNode {
  const query = useCase(caseKey);

  return (
    <>
      <PanelBar title="Case">
        <CopyableId value={caseKey} label="case key" />
      </PanelBar>
      <QueryState
        query={query}
        skeleton={<SkeletonLines lines={6} className="p-4" />}
        noteClassName="m-4"
      >
        {({ customer, facts, holds }) => (
          <>
            {customer && (
              <PanelSection title="Customer" aside={<Voice of="agent">Agent’s report</Voice>}>
                <Value value={customer} />
              </PanelSection>
            )}
            <Facts facts={facts} />
            <OpenHolds holds={holds} />
          </>
        )}
      </QueryState>
    </>
  );
}
