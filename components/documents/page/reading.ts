import type { History } from '@/lib/results/history-schema';
import type { Status } from '@/lib/results/schema';

/** What each of a document's tables needs besides its own fields. */
export interface Reading {
  status: Status;
  /** By the name of the field. */
  checks: Map<string, History['checks'][number]>;
  focused: string | null;
  onSelect: (name: string) => void;
}

/** As the `ref` of the focused field. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
