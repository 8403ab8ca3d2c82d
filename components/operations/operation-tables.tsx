'use client';

import type { ReactNode } from 'react';
import { CaseLink } from '@/components/case/case-link';
import { PagedTable } from '@/components/ui/paged-table';
import { Td, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { useApiList } from '@/lib/client/use-api';
import type { GateOperation, OperationStatus as Status } from '@/lib/gate/operation-schema';
import type { GateFilter } from './gate-filters';
import { OperationLink } from './links';
import { OperationStatus } from './operation-status';

const columns = ['Operation', 'State', 'Action', 'Case'];

interface Props<Filter> {
  filter: Filter;
  aside?: string;
  empty?: string;
}

export function ApprovalTable({ filter, ...table }: Props<GateFilter>): ReactNode {
  const query = useApiList('GET /gate/approvals', { query: filter }, { keepPrevious: true });
  return (
    <PagedTable
      {...table}
      title="Approved, not yet authorised"
      columns={[...columns, 'Approved', 'Expires']}
      query={query}
    >
      {(approval) => (
        <Tr key={approval.proposalId}>
          <Names of={approval} state={<OperationStatus status="approved" />} />
          <Td className="whitespace-nowrap text-ink-2">
            {approval.by}, <Time value={approval.approvedAt} />
          </Td>
          <Td className="whitespace-nowrap text-ink-2">
            <Time value={approval.expiresAt} />
          </Td>
        </Tr>
      )}
    </PagedTable>
  );
}

export function OperationTable({
  filter,
  ...table
}: Props<GateFilter & { status?: Status; held?: 'true' }>): ReactNode {
  const query = useApiList('GET /gate/operations', { query: filter }, { keepPrevious: true });
  return (
    <PagedTable
      {...table}
      title="Operations"
      columns={[...columns, 'Authorised', 'Read back']}
      query={query}
    >
      {(operation) => (
        <Tr
          key={`${operation.operationId} ${operation.decisionId}`}
          blocking={operation.holds.length > 0}
        >
          <Names of={operation} state={<OperationStatus {...operation} />} />
          <Td className="whitespace-nowrap text-ink-2">
            {operation.authorizedAt ? <Time value={operation.authorizedAt} /> : 'Never'}
          </Td>
          <Td className="whitespace-nowrap text-ink-2">
            <ReadBack operation={operation} />
          </Td>
        </Tr>
      )}
    </PagedTable>
  );
}

interface NamesProps {
  of: Pick<GateOperation, 'operationId' | 'action' | 'case'>;
  /** Comes second, where a phone still shows it. */
  state: ReactNode;
}

function Names({ of, state }: NamesProps): ReactNode {
  return (
    <>
      <Td>
        <OperationLink operationId={of.operationId} />
      </Td>
      <Td>{state}</Td>
      <Td className="min-w-36 wrap-anywhere">
        <code>{of.action}</code>
      </Td>
      <Td className="min-w-36 wrap-anywhere">
        <CaseLink caseKey={of.case} />
      </Td>
    </>
  );
}

function ReadBack({ operation }: { operation: GateOperation }): ReactNode {
  const { readBackAt, readbackDueAt, overdue } = operation;
  if (readBackAt) return <Time value={readBackAt} />;
  return (
    readbackDueAt && (
      <>
        {overdue ? 'Was due' : 'Due'} <Time value={readbackDueAt} />
      </>
    )
  );
}
