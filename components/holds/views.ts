import { usePathname } from 'next/navigation';
import { type QueueViews, queueViews } from '@/components/ui/queue-views';

export const SIGNING_PATH = '/holds/sign';

const ofHolds = queueViews('/holds', {
  open: { label: 'Open', order: 'Yours first', empty: 'Nothing is on hold.' },
  mine: { label: 'Mine', order: 'Oldest first', empty: 'No hold is waiting for you.' },
  closed: { label: 'Closed', order: 'Newest first', empty: 'No hold has closed yet.' },
});

export type HoldQueueView = (typeof ofHolds.names)[number] | 'sign';

function href(view: HoldQueueView, id?: string): string {
  if (view !== 'sign') return ofHolds.href(view, id);
  return id ? `${SIGNING_PATH}/${id}` : SIGNING_PATH;
}

/** "To sign" lists records and not holds, so it has a path of its own. */
export const holdQueue: QueueViews<HoldQueueView> = {
  views: {
    ...ofHolds.views,
    sign: { label: 'To sign', order: 'Oldest first', empty: 'No record waits for your signature.' },
  },
  names: ['open', 'mine', 'sign', 'closed'],
  useView() {
    const view = ofHolds.useView();
    return usePathname().startsWith(SIGNING_PATH) ? 'sign' : view;
  },
  href,
  useHref: () => href,
};
