import { compareDecimals, type Money, sizeOf } from '@/lib/core/money';
import type { Trigger } from '@/lib/core/triggers';
import type { RoutingRule } from './schema';

/** What rules can tell of an escalation. */
export interface Routable {
  trigger: Trigger;
  tags: string[];
  stakes: Money | null;
}

/** Every condition that the rule sets must hold. Another currency is never converted. */
export function matchesRule(
  { trigger, tag, minimum }: Pick<RoutingRule, 'trigger' | 'tag' | 'minimum'>,
  { stakes, ...escalation }: Routable,
): boolean {
  if (trigger && trigger !== escalation.trigger) return false;
  if (tag && !escalation.tags.includes(tag)) return false;
  if (!minimum) return true;
  return (
    stakes?.currency === minimum.currency &&
    compareDecimals(sizeOf(stakes.amount), minimum.amount) >= 0
  );
}
