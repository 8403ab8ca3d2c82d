'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { receiptHref } from '@/components/records/links';
import { StateBadge } from '@/components/records/record-state';
import { Scope } from '@/components/records/scope';
import { ActionTerms } from '@/components/sources/action-terms';
import { Card } from '@/components/ui/card';
import { CopyableId } from '@/components/ui/copyable-id';
import { Disclosure } from '@/components/ui/disclosure';
import { formatDuration } from '@/components/ui/format-time';
import { Heading } from '@/components/ui/heading';
import { Properties, Property } from '@/components/ui/properties';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Value } from '@/components/ui/value';
import { useCan } from '@/lib/client/me';
import type { JsonObject } from '@/lib/core/json';
import type { GateInputs } from '@/lib/gate/inputs';
import { placeKey } from '@/lib/gate/checklist';

export function SavedInputs({ saved, digest }: { saved: JsonObject; digest: string }): ReactNode {
  const inputs = saved as unknown as GateInputs;
  const { request, policy, spent, records } = inputs;

  return (
    <section aria-label="Inputs" className="flex flex-col gap-2">
      <Heading
        className="mb-0"
        aside={<CopyableId value={digest} label="digest of the inputs" className="max-w-48" />}
      >
        Its inputs
      </Heading>
      <Card>
        <Properties>
          <Property label="Policy">
            {policy ? <ActionTerms policy={policy} /> : 'None had been declared'}
          </Property>
          <Property label="Parameters">
            <Value value={request.params} />
          </Property>
          {policy?.limit && spent && (
            <Property label="Running total before it">
              <code>
                {spent} {policy.limit.currency}
              </code>
            </Property>
          )}
        </Properties>
        {records.length > 0 && <Records inputs={inputs} />}
      </Card>
      <Disclosure summary="Every saved input">
        <Value value={saved} />
      </Disclosure>
    </section>
  );
}

function Records({ inputs: { records, now } }: { inputs: GateInputs }): ReactNode {
  const readsReceipts = useCan('sources.read');
  return (
    <Table label="Records" className="min-w-160 border-t [&_tr>:first-child]:pl-4">
      <TableHead>
        {['Source', 'Scope', 'Version', 'State', 'Age then', 'Digest', 'Receipt'].map((name) => (
          <Th key={name}>{name}</Th>
        ))}
      </TableHead>
      <tbody>
        {records.map((record) => (
          <Tr key={placeKey(record)}>
            <Td>
              <code>{record.source}</code>
            </Td>
            <Td>
              <Scope scope={record.scope} />
            </Td>
            <Td>{record.version}</Td>
            <Td>
              <StateBadge state={record.state} />
            </Td>
            <Td className="text-ink-2">
              {formatDuration(Date.parse(now) - Date.parse(record.verifiedAt))}
            </Td>
            <Td>
              <CopyableId value={record.digest} label="digest" className="max-w-40" />
            </Td>
            <Td>
              {record.receiptId && readsReceipts ? (
                <Link href={receiptHref(record.receiptId)} prefetch={false} className="link">
                  Signed
                </Link>
              ) : (
                <span className="meta">{record.receiptId ? 'Signed' : 'None'}</span>
              )}
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
