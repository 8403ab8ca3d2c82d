import { bySource, type Sourced } from '@/components/evidence/source-aspects';
import { strengthOf } from '@/lib/evidence/rules/grades';
import type { Conflict } from '@/lib/evidence/schema';

/** In order of arrival, so that a letter named in a reason goes on meaning the same claim. */
export function columnsOf({ claims }: Conflict): Sourced[] {
  return bySource(claims).sort(
    ({ source: a }, { source: b }) =>
      a.recordedAt.localeCompare(b.recordedAt) ||
      strengthOf(b) - strengthOf(a) ||
      a.id.localeCompare(b.id, 'en'),
  );
}
