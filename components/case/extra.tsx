import type { ReactNode } from 'react';
import { Value } from '@/components/ui/value';
import type { JsonObject } from '@/lib/core/json';

/** What else an agent sent with a fact, an attempt or a proposal, such as a unit. */
export function Extra({ members }: { members: JsonObject }): ReactNode {
  return Object.keys(members).length > 0 && <Value value={members} />;
}
