import { queueViews } from '@/components/ui/queue-views';

export const conflictQueue = queueViews('/conflicts', {
  open: {
    label: 'Open',
    order: 'Blocking first',
    query: { status: 'open' },
    empty: 'No conflict is open.',
  },
  mine: {
    label: 'Mine',
    order: 'Blocking first',
    query: { status: 'open', owner: 'me' },
    empty: 'No conflict is waiting for you.',
  },
  ruled: {
    label: 'Ruled',
    order: 'Newest first',
    query: { status: 'ruled' },
    empty: 'Nothing has been ruled on yet.',
  },
});
