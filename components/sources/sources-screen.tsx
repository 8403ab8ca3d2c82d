'use client';

import { type ReactNode, useState } from 'react';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import { useApiQuery } from '@/lib/client/use-api';
import { ActionDialog } from './action-dialog';
import { ActionTable } from './action-table';
import { DomainDialog } from './domain-dialog';
import { DomainTable } from './domain-table';
import { PauseButton } from './pause-button';
import type { Editing, Policy } from './policy';
import { SetupSteps } from './setup-steps';
import { SourceDialog } from './source-dialog';
import { SourceTable } from './source-table';
import { TryGate } from './try-gate';
import { usePolicy } from './use-policy';

export function SourcesScreen(): ReactNode {
  const gate = useApiQuery('GET /gate/switch').data;
  return (
    <Page>
      <Bar>
        <BarTitle>Sources</BarTitle>
        <span className="meta max-md:hidden">What the gate relies on, and who answers for it</span>
        <span className="flex-1" />
        {gate && <PauseButton isPaused={gate.pause !== null} />}
      </Bar>
      <Body>
        <QueryState query={usePolicy()} skeleton={<Skeleton className="h-72 rounded-lg" />}>
          {(policy) => <Declared policy={policy} />}
        </QueryState>
      </Body>
    </Page>
  );
}

const dialogs = { domain: DomainDialog, source: SourceDialog, action: ActionDialog };

function Declared({ policy }: { policy: Policy }): ReactNode {
  const [editing, setEditing] = useState<Editing | null>(null);
  const { domains, sources, actions } = policy;
  const props = { policy, onEdit: setEditing };
  const isSetUp = actions.length > 0 && sources.some(({ lastVerifiedAt }) => lastVerifiedAt);
  const Form = editing && dialogs[editing.kind];

  return (
    <>
      {!isSetUp && <SetupSteps {...props} />}
      {sources.length > 0 && <SourceTable {...props} />}
      {actions.length > 0 && <ActionTable {...props} />}
      {domains.length > 0 && <DomainTable {...props} />}
      {isSetUp && <TryGate actions={actions} />}
      {Form && <Form policy={policy} name={editing.key} onClose={() => setEditing(null)} />}
    </>
  );
}
