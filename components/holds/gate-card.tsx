import { Check, CirclePause, Hourglass, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { OperationLink } from '@/components/operations/links';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { Properties, Property } from '@/components/ui/properties';
import { Value } from '@/components/ui/value';
import { Voice } from '@/components/ui/voice';
import type { ActionStanding } from '@/lib/gate/hold-schema';
import { Checklist } from './checklist';
import { isPause, wantsApproval } from './objections';
import { resultLooks } from './results';

/** What the gate would answer now for one action, by source and scope. */
export function GateCard({ standing }: { standing: ActionStanding }): ReactNode {
  const { action, irreversible, lastRequest, operation } = standing;
  // That an operation cannot be authorised twice is not what anyone is waiting on.
  const findings = standing.findings.filter(({ code }) => code !== 'already_authorized');
  const isSpent = findings.length < standing.findings.length;
  const { operationId, params } = operation ?? lastRequest ?? {};

  return (
    <Card aria-label={`The gate on ${action}`}>
      <Properties>
        <Property label="Action">
          <span className="flex flex-wrap gap-x-2 gap-y-1">
            <code>{action}</code> {irreversible && <Badge>Irreversible</Badge>}
            {findings.some(isPause) && (
              <Badge tone="danger" icon={CirclePause}>
                Paused
              </Badge>
            )}
            {findings.some(wantsApproval) && (
              <Badge tone="warn" icon={Hourglass}>
                Waits for approval
              </Badge>
            )}
          </span>
        </Property>
        {params && Object.keys(params).length > 0 && (
          <Property label="Parameters">
            <Value value={params} />
          </Property>
        )}
        {operationId && (
          <Property label="Operation">
            <OperationLink operationId={operationId} />
          </Property>
        )}
        <Property label="Gate decision">
          <span className="flex gap-2">
            {!isSpent && <Badge {...resultLooks[standing.decision]} />}
            {isSpent && <Spent operation={operation} />}
            <Voice of="server" />
          </span>
        </Property>
      </Properties>
      {findings.length > 0 && (
        <Checklist action={action} findings={findings} className="border-t" />
      )}
    </Card>
  );
}

function Spent({ operation }: Pick<ActionStanding, 'operation'>): ReactNode {
  return operation?.authorizedAt ? (
    <Badge tone="ok" icon={Check}>
      Allowed once
    </Badge>
  ) : (
    <Badge tone="danger" icon={X}>
      Not allowed
    </Badge>
  );
}
