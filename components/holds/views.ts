import { parseAsStringLiteral, useQueryState } from 'nuqs';

export const views = {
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
} as const;

export type View = keyof typeof views;

export const viewNames = Object.keys(views) as View[];

export function useView(): View {
  return useQueryState('view', parseAsStringLiteral(viewNames).withDefault('open'))[0];
}

export function holdsHref(view: View, id?: string): string {
  return `/holds${id ? `/${id}` : ''}${view === 'open' ? '' : `?view=${view}`}`;
}
