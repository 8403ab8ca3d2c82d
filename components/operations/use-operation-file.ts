import { useQuery } from '@tanstack/react-query';
import type { QueryLike } from '@/components/ui/query-state';
import { api } from '@/lib/client/api';
import { API_KEY } from '@/lib/client/use-api';
import type { DecisionInDetail, GateApproval, GateOperation } from '@/lib/gate/operation-schema';

/** An operation's id is known from its first approval or refusal, long before it is authorised. */
export interface OperationFile {
  subject: { case: string; action: string } | undefined;
  operation: GateOperation | undefined;
  approval: GateApproval | undefined;
  /** The latest, for an operation that has not been authorised. */
  decision: DecisionInDetail | undefined;
}

export function useOperationFile(operationId: string): QueryLike<OperationFile> {
  return useQuery({
    queryKey: [API_KEY, 'operation', operationId],
    retry: 1,
    async queryFn({ signal }) {
      const request = { query: { operationId, limit: 1 } };
      const [operations, approvals, decisions] = await Promise.all([
        api('GET /gate/operations', request, { signal }),
        api('GET /gate/approvals', request, { signal }),
        api('GET /gate/decisions', request, { signal }),
      ]);
      const [operation, approval] = [operations.items[0], approvals.items[0]];
      const id = operation ? undefined : decisions.items[0]?.id;
      const decision = id
        ? await api('GET /gate/decisions/{id}', { params: { id } }, { signal })
        : undefined;
      return { subject: operation ?? approval ?? decision, operation, approval, decision };
    },
  });
}
