import type { KeyRole } from '@/lib/core/actor';

export const scopeKinds = ['domains', 'sources', 'actions'] as const;
export type ScopeKind = (typeof scopeKinds)[number];

/** What limits each role. Such a key with no scope can act on nothing. */
export const scopeKindOf: Partial<Record<KeyRole, ScopeKind>> = {
  steward: 'domains',
  connector: 'sources',
  executor: 'actions',
};
