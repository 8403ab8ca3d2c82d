import { formatMoney } from '@/lib/core/money';
import { count, humanize } from '@/lib/core/words';
import type { RoutingRule } from '@/lib/teams/schema';
import { type Shift, weekdays } from '@/lib/teams/words';

/** "Mon–Fri 09:00–17:00". */
export function describeShift({ days, from, to }: Shift): string {
  const chosen = weekdays.filter((day) => days.includes(day));
  const names = chosen.map(humanize);
  const isRun = chosen.length > 2 && weekdays.join().includes(chosen.join());
  return `${isRun ? `${names[0]}–${names.at(-1)}` : names.join(', ')} ${from}–${to}`;
}

/** No rule after it is ever reached. */
export function takesEverything({ trigger, tag, minimum }: RoutingRule): boolean {
  return !trigger && !tag && !minimum;
}

export function describeConditions({ trigger, tag, minimum }: RoutingRule): string {
  const conditions = [
    trigger && humanize(trigger),
    tag && `Tagged ${tag}`,
    minimum && `${formatMoney(minimum)} or more`,
  ];
  return conditions.filter(Boolean).join(' · ') || 'Any escalation';
}

export function describeDeadline(minutes: number | null): string {
  if (minutes === null) return 'The usual';
  return minutes % 60 === 0 ? count(minutes / 60, 'hour') : count(minutes, 'minute');
}
