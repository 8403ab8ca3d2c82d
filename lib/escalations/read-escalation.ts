import { operation } from '@/lib/core/operation';
import { waitFor } from '@/lib/events/wait-for';
import { viewEscalation } from './escalation-view';
import { isFinished } from './words';

export const readEscalation = operation(
  'escalations.read',
  (ctx, { id, wait }: { id: string; wait: number }) =>
    waitFor(ctx, {
      subjectId: id,
      seconds: wait,
      read: () => viewEscalation(ctx, id),
      until: ({ status }) => isFinished(status),
    }),
);
