import { queueViews } from '@/components/ui/queue-views';

export const holdQueue = queueViews('/holds', {
  open: {
    label: 'Open',
    order: 'Oldest first',
    query: { status: 'open' },
    empty: 'Nothing is on hold.',
  },
  mine: {
    label: 'Mine',
    order: 'Oldest first',
    query: { status: 'open', owner: 'me' },
    empty: 'No hold is waiting for you.',
  },
  closed: {
    label: 'Closed',
    order: 'Newest first',
    query: { status: 'closed' },
    empty: 'No hold has closed yet.',
  },
});
