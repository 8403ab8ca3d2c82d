import type { Action } from '@/lib/gate/action-schema';
import type { Domain } from '@/lib/sources/domain-schema';
import type { Source } from '@/lib/sources/schema';

/** All that has been declared. */
export interface Policy {
  domains: Domain[];
  sources: Source[];
  actions: Action[];
}

export type PolicyKind = 'domain' | 'source' | 'action';

/** The form that is open. Without a key, it declares something new. */
export interface Editing {
  kind: PolicyKind;
  key?: string;
}

export interface PolicyProps {
  policy: Policy;
  onEdit: (editing: Editing) => void;
}

export function whyNotDeclare(kind: PolicyKind, { domains }: Policy): string | false {
  return kind === 'source' && domains.length === 0 && 'Declare a domain first.';
}
