import { humanize } from '@/lib/core/words';

interface EventArea {
  name: string;
  /** The `type` filter that matches all of it. */
  filter: string;
  types: string[];
}

/** Event types by their subject. `documents.received` belongs with `document.reviewed`. */
export function groupByArea(types: string[]): EventArea[] {
  const prefixOf = (type: string): string => type.replace(/\..*/, '');
  const areaOf = (type: string): string => prefixOf(type).replace(/^documents$/, 'document');

  return [...new Set(types.map(areaOf))].map((name) => {
    const members = types.filter((type) => areaOf(type) === name);
    return { name, filter: [...new Set(members.map(prefixOf))].join(','), types: members };
  });
}

export function nameEventType(type: string): string {
  return humanize(type.replace('.', ' ').replace('authorized', 'authorised'));
}
