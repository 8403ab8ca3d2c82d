import { parseAsStringLiteral, useQueryState } from 'nuqs';
import { finishedStatuses, unfinishedStatuses } from '@/lib/escalations/words';

export const views = {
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
} as const;

export type View = keyof typeof views;

export const viewNames = Object.keys(views) as View[];

export function useView(): View {
  return useQueryState('view', parseAsStringLiteral(viewNames).withDefault('active'))[0];
}

export function escalationsHref(view: View, id?: string): string {
  return `/escalations${id ? `/${id}` : ''}${view === 'active' ? '' : `?view=${view}`}`;
}
