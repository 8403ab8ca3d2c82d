import { describeProposal } from '@/components/escalations/wording';
import { announce } from '@/components/ui/toast';
import type { ApiError } from '@/lib/client/api-error';
import type { ApiRequest } from '@/lib/client/routes';
import { useApiMutation } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import type { Proposal } from '@/lib/escalations/proposal-schema';

interface Deciding {
  decide(choice: ApiRequest<'POST /proposals/{id}/decision'>['body']): void;
  pending: boolean;
  error: ApiError | null;
}

/**
 * Sends a decision on the version of the proposal that is on screen. `onDecided` runs once the
 * screen shows the result, so that a dialog can go on catching repeated keys until then.
 */
export function useDecision({ id, version }: Proposal, onDecided?: () => void): Deciding {
  const { mutate, isPending, error } = useApiMutation('POST /proposals/{id}/decision', {
    onSuccess(decided) {
      const result = decided.status === 'pending' ? 'First approval given' : decided.status;
      announce(`${humanize(result)}: ${describeProposal(decided)}.`);
    },
  });
  return {
    decide: (choice) =>
      mutate({ params: { id }, body: { ...choice, version } }, { onSuccess: onDecided }),
    pending: isPending,
    error,
  };
}
