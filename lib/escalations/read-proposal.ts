import { operation } from '@/lib/core/operation';
import { waitFor } from '@/lib/events/wait-for';
import { viewProposal } from './proposal-view';

export const readProposal = operation(
  'escalations.read',
  (ctx, { id, wait }: { id: string; wait: number }) =>
    waitFor(ctx, {
      subjectId: id,
      seconds: wait,
      read: () => viewProposal(ctx, id),
      until: ({ status }) => status !== 'pending',
    }),
);
