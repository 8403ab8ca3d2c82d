import type { Shortcut } from './registry';
import { PAGE_GROUP } from './use-shortcut';

/** The groups that every page has. They follow the page's own. */
export const GO_GROUP = 'Go to';
export const DESK_GROUP = 'Anywhere';

const ranks: Record<string, number> = { [PAGE_GROUP]: -1, [GO_GROUP]: 1, [DESK_GROUP]: 2 };

/** By heading, with an action that is bound twice listed once. */
export function groupShortcuts(shortcuts: readonly Shortcut[]): [string, Shortcut[]][] {
  const unique = new Map(
    shortcuts.map((shortcut) => [`${shortcut.keys} ${shortcut.label}`, shortcut]),
  );
  return [...new Set(shortcuts.map(({ group }) => group))]
    .sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0))
    .map((group) => [group, [...unique.values()].filter((shortcut) => shortcut.group === group)]);
}
