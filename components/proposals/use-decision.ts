import { announce } from '@/components/ui/toast';
import type { ApiError } from '@/lib/client/api-error';
import type { ApiRequest } from '@/lib/client/routes';
import { useApiMutation } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import type { Proposal } from '@/lib/escalations/schema';
import { describeProposal } from '@/components/escalations/wording';

interface Deciding {
  decide(choice: ApiRequest<'POST /proposals/{id}/decision'>['body']): void;
  pending: boolean;
  error: ApiError | null;
}

/** Sends a decision on the version of the proposal that is on screen. */
export function useDecision({ id, version }: Proposal, onDecided?: () => void): Deciding {
  const { mutate, isPending, error } = useApiMutation('POST /proposals/{id}/decision', {
    onSuccess(decided) {
      announce(`${humanize(decided.status)}: ${describeProposal(decided)}.`);
      onDecided?.();
    },
  });
  return {
    decide: (choice) => mutate({ params: { id }, body: { ...choice, version } }),
    pending: isPending,
    error,
  };
}
