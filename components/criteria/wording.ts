import type { Trigger } from '@/lib/core/triggers';
import { humanize } from '@/lib/core/words';

export function decisionOf(trigger: Trigger | null): string {
  return trigger ? `Escalate: ${humanize(trigger).toLowerCase()}` : 'Resolve it';
}
