import { Check, CirclePause, Hourglass, X } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { SourceLink } from '@/components/records/source-link';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { Properties, Property } from '@/components/ui/properties';
import { State } from '@/components/ui/state';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Value } from '@/components/ui/value';
import { Voice } from '@/components/ui/voice';
import type { ActionStanding } from '@/lib/gate/hold-schema';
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
            {operation ? (
              <Link
                href={`/operations/${encodeURIComponent(operationId)}`}
                prefetch={false}
                className="link"
              >
                <code>{operationId}</code>
              </Link>
            ) : (
              <code>{operationId}</code>
            )}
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
      {findings.length > 0 && <Checklist action={action} findings={findings} />}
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

function Checklist({ action, findings }: Pick<ActionStanding, 'action' | 'findings'>): ReactNode {
  return (
    <Table
      label={`Checklist for ${action}`}
      className="border-t max-md:[&_tr>*]:px-1.5 md:[&_tr>:first-child]:pl-4"
    >
      <TableHead>
        <Th>Source</Th>
        <Th>Scope</Th>
        <Th>Reason</Th>
        <Th>Result</Th>
      </TableHead>
      <tbody>
        {findings.map(({ source, scope, detail, result }, index) => (
          <Tr key={index} blocking={result === 'deny'}>
            <Td>
              {source ? <SourceLink source={source} /> : <span className="meta">The gate</span>}
            </Td>
            <Td>{scope ? <code>{scope}</code> : <span className="meta">Whole case</span>}</Td>
            <Td className={result === 'allow' ? 'text-ink-2' : 'font-medium'}>{detail}</Td>
            <Td>
              <State {...resultLooks[result]} />
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
