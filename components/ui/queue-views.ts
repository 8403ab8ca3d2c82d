import { useSearchParams } from 'next/navigation';
import { parseAsStringLiteral, useQueryState } from 'nuqs';

interface QueueView {
  label: string;
  /** Without keys, it is still in the command palette. */
  keys?: string;
  /** How it is sorted, such as "Oldest first". */
  order: string;
  /** What to say when it has no items. */
  empty: string;
}

export interface QueueViews<Name extends string, Views = Record<Name, QueueView>> {
  views: Views;
  names: Name[];
  useView(): Name;
  /** The address of a view, or of one item in it. */
  href(view: Name, id?: string): string;
  /** The same, with the filters that are in the address now. */
  useHref(): (view: Name, id?: string) => string;
}

/** The tabs of a queue. The chosen one is `?view=` in the address, and the first is the default. */
export function queueViews<Name extends string, const Views extends Record<Name, QueueView>>(
  path: string,
  views: Views & Record<Name, QueueView>,
  filterNames: string[] = [],
): QueueViews<Name, Views> {
  const names = Object.keys(views) as [Name, ...Name[]];
  const parser = parseAsStringLiteral(names).withDefault(names[0]);

  function href(view: Name, id?: string, filters: string[][] = []): string {
    const search = new URLSearchParams(view === names[0] ? filters : [['view', view], ...filters]);
    return `${path}${id ? `/${id}` : ''}${search.size > 0 ? `?${search}` : ''}`;
  }

  return {
    views,
    names,
    useView: () => useQueryState('view', parser)[0],
    href,
    useHref() {
      const filters = [...useSearchParams()].filter(([name]) => filterNames.includes(name));
      return (view, id) => href(view, id, filters);
    },
  };
}
