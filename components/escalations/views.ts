import { queueViews } from '@/components/ui/queue-views';
import { finishedStatuses } from '@/lib/escalations/words';
import { filterNames } from './queue/use-queue-filters';

const order = 'By urgency';

export const escalationQueue = queueViews(
  '/escalations',
  {
    active: {
      label: 'Active',
      keys: '1',
      order,
      query: { status: 'open,claimed' },
      empty: 'Nobody is waiting for a person.',
    },
    mine: {
      label: 'Mine',
      keys: '2',
      order,
      query: { status: 'open,claimed', for: 'me' },
      empty: 'You hold no active escalation, and none has climbed to you.',
    },
    unclaimed: {
      label: 'Unclaimed',
      keys: '3',
      order,
      query: { status: 'open' },
      empty: 'Nothing is waiting to be claimed.',
    },
    snoozed: {
      label: 'Snoozed',
      keys: '4',
      order,
      query: { status: 'snoozed' },
      empty: 'Nothing is snoozed.',
    },
    finished: {
      label: 'Done',
      keys: '5',
      order: 'Newest first',
      query: { status: finishedStatuses.join() },
      empty: 'Nothing has been finished yet.',
    },
  },
  filterNames,
);
