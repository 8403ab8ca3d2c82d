import { queueViews } from '@/components/ui/queue-views';
import { finishedStatuses, unfinishedStatuses } from '@/lib/escalations/words';

export const escalationQueue = queueViews('/escalations', {
  active: {
    label: 'Active',
    order: 'By deadline',
    query: { status: unfinishedStatuses.join() },
    empty: 'Nobody is waiting for a person.',
  },
  mine: {
    label: 'Mine',
    order: 'By deadline',
    query: { status: unfinishedStatuses.join(), holder: 'me' },
    empty: 'You hold no escalation.',
  },
  finished: {
    label: 'Finished',
    order: 'Newest first',
    query: { status: finishedStatuses.join() },
    empty: 'Nothing has been finished yet.',
  },
});
