import { groupBy } from '@/lib/core/group-by';
import { decimal, formatMoney } from '@/lib/core/money';
import { humanize, listAll, listEither } from '@/lib/core/words';
import type { Citation, Claim } from './claim-schema';
import type { Comparable } from './rules/disputes';
import { firstDay, lastDay, type Span } from './rules/period';
import { type Contest, sidesOf } from './rules/sides';
import { quantityOf, unitKey } from './rules/units';
import type { Conflict, Judge, Ruling } from './schema';

const currencies = new Set(Intl.supportedValuesOf('currency'));
const MOST_NAMED = 4;

type Saying = Pick<Comparable, 'statement' | 'value' | 'unit'>;

/** "30 days" or "$100.00", with every digit that was sent. Without a value, the statement. */
export function printValue({ statement, value, unit }: Saying): string {
  if (value === null) return statement ?? '';
  const amount = String(unit ? quantityOf({ value, unit }).value : value).trim();
  if (unit && currencies.has(unit) && decimal.safeParse(amount).success && !/^-?0\d/.test(amount)) {
    return formatMoney({ amount, currency: unit });
  }
  return unit ? `${amount}${unit === '%' ? '' : ' '}${unit}` : amount;
}

/** "14 days or 30 days". */
export function printSides(sides: [Saying, ...Saying[]][]): string {
  return listEither(atMost(sides.map(([claim]) => printSide(claim))));
}

/** "30 days stands", or "Both stand". */
export function describeOutcome(
  contest: Contest,
  { standing, bothStand }: Pick<Ruling, 'standing' | 'bothStand'>,
): string {
  const sides = sidesOf(contest).filter(([{ id }]) => standing.includes(id));
  if (bothStand) return sides.length > 2 ? 'All stand' : 'Both stand';
  const names = listAll(atMost(sides.map(([claim]) => printSide(claim))));
  return `${names} ${sides.length === 1 ? 'stands' : 'stand'}`;
}

/** Says so where the values on a topic come in units that were not compared. */
export function describeUnits(claims: Saying[]): string | null {
  const valued = claims.filter(({ value }) => value !== null).map(quantityOf);
  const units = groupBy(valued, ({ unit }) => unitKey(unit)).map(([{ unit }]) => unit ?? 'no unit');
  if (units.length < 2) return null;
  return `Values in different units (${listAll(atMost(units))}) were not compared.`;
}

export function nameSource({ name, url }: Pick<Citation, 'name' | 'url'>): string {
  return name ?? url ?? '';
}

/** "Priya Nair for Billing policy", or "the supervisors". */
export function nameJudges(judges: Judge[]): string {
  return listAll(
    judges.map(({ domain, owner, ownerName }) => {
      const who = ownerName ?? owner ?? 'the supervisors';
      return domain ? `${who} for ${humanize(domain)}` : who;
    }),
  );
}

/** Where a conflict stands, as a sentence without the ruling's reason. */
export function describeStanding(conflict: Conflict): string {
  const { ruling, waitsFor } = conflict;
  if (ruling) return `${describeOutcome(conflict, ruling)}, ruled by ${ruling.by}.`;
  return `Waits for a ruling by ${nameJudges(waitsFor)}.`;
}

const utc = { year: 'numeric', month: 'short', timeZone: 'UTC' } as const;
const month = new Intl.DateTimeFormat('en-GB', utc);
const day = new Intl.DateTimeFormat('en-GB', { ...utc, day: 'numeric' });

/** As precisely as it was sent. A calendar date is the same in every zone. */
export function printDate(date: string): string {
  if (date.length === 4) return date;
  return (date.length === 7 ? month : day).format(new Date(firstDay(date)));
}

/** "2026", "Mar 2026", "1 Jan 2026 to 15 Mar 2026" or "Undated". */
export function printSpan({ from, to }: Span): string {
  if (!from) return to ? `Until ${printDate(to)}` : 'Undated';
  if (!to) return `From ${printDate(from)}`;

  const whole = [from.slice(0, 4), from.slice(0, 7), from].find(
    (date) => firstDay(date) === from && lastDay(date) === to,
  );
  return whole ? printDate(whole) : `${printDate(from)} to ${printDate(to)}`;
}

/** A claim's span, saying so where a year only stands in for a period. */
export function printPeriod({ covers }: Pick<Claim, 'covers'>): string {
  const standIns = { collected: ' (year collected)', published: ' (year published)' };
  const { basis } = covers;
  return printSpan(covers) + (basis === 'period' || basis === 'undated' ? '' : standIns[basis]);
}

/** "published 2 Mar 2026, collected 5 Mar 2026" or "undated". */
export function printDates({ publishedAt, collectedAt }: Claim['source']): string {
  const dates = [
    publishedAt && `published ${printDate(publishedAt)}`,
    collectedAt && `collected ${printDate(collectedAt)}`,
  ];
  return dates.filter(Boolean).join(', ') || 'undated';
}

function printSide(claim: Saying): string {
  return claim.value === null ? `“${printValue(claim)}”` : printValue(claim);
}

function atMost(names: string[]): string[] {
  if (names.length <= MOST_NAMED) return names;
  return [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`];
}
