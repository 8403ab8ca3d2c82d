'use client';

import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { Note } from '@/components/ui/note';
import { QueryState } from '@/components/ui/query-state';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import type { ApprovalRules, Approver } from '@/lib/approvals/schema';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { formatAmounts } from '@/lib/core/money';
import { CapsDialog, SecondApproverDialog } from './approval-dialogs';
import { SettingsFrame } from './settings-frame';

export function ApprovalsSettings(): ReactNode {
  const query = useApiQuery('GET /approval-rules');
  return (
    <SettingsFrame description="How much a supervisor may approve, and when it takes two. Rejecting is never capped.">
      <QueryState query={query}>
        {(rules) => (
          <>
            <SecondApprover rules={rules} />
            <Caps rules={rules} />
          </>
        )}
      </QueryState>
    </SettingsFrame>
  );
}

function SecondApprover({ rules }: { rules: ApprovalRules }): ReactNode {
  const { secondApproverAbove: above, supervisors } = rules;
  const canManage = useCan('policy.manage');
  const [isEditing, setEditing] = useState(false);

  return (
    <section aria-label="Second approver" className="mt-2">
      <Heading>Second approver</Heading>
      <Card className="flex items-center gap-3 px-3 py-2">
        <p className="flex-1">
          {above.length > 0
            ? `Needed above ${formatAmounts(above)}, and for any amount in another currency.`
            : 'Never needed. One supervisor is enough for any amount.'}
        </p>
        {canManage && (
          <Button aria-label="Edit when it takes two" onClick={() => setEditing(true)}>
            Edit
          </Button>
        )}
      </Card>
      {above.length > 0 && supervisors.length < 2 && (
        <Note tone="warn" icon={TriangleAlert} className="mt-2">
          Nobody can give a second approval. Add another supervisor under People.
        </Note>
      )}
      {isEditing && <SecondApproverDialog above={above} onClose={() => setEditing(false)} />}
    </section>
  );
}

function Caps({ rules: { supervisors } }: { rules: ApprovalRules }): ReactNode {
  const canManage = useCan('policy.manage');
  const [edited, setEdited] = useState<Approver | null>(null);

  return (
    <section className="mt-2">
      <Heading aside="For each proposal">Caps</Heading>
      <Card>
        <Table label="Caps">
          <TableHead>
            <Th>Supervisor</Th>
            <Th colSpan={2}>May approve</Th>
          </TableHead>
          <tbody>
            {supervisors.map((person) => (
              <Tr key={person.id} className="*:py-2 *:align-middle">
                <Td className="wrap-anywhere">
                  <div className="font-medium">{person.name}</div>
                  <div className="meta">{person.email}</div>
                </Td>
                <Td className="tabular-nums">
                  {person.caps.length > 0 ? `Up to ${formatAmounts(person.caps)}` : 'Any amount'}
                </Td>
                <Td className="text-right">
                  {canManage && (
                    <Button
                      aria-label={`Edit the caps of ${person.name}`}
                      onClick={() => setEdited(person)}
                    >
                      Edit
                    </Button>
                  )}
                </Td>
              </Tr>
            ))}
          </tbody>
        </Table>
        {supervisors.length === 0 && (
          <p className="px-3 py-2 text-ink-2">There is no supervisor yet. Add one under People.</p>
        )}
      </Card>
      {edited && <CapsDialog person={edited} onClose={() => setEdited(null)} />}
    </section>
  );
}
