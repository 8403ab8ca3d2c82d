import { type Json, type JsonObject, toPointer } from '@/lib/core/json';
import { compareDecimals, decimal, money, type Money, sizeOf } from '@/lib/core/money';

/**
 * What approving some parameters puts at stake. Whatever looks like money but cannot be compared
 * is `unclear`, and counts as above every limit.
 */
export type Exposure =
  { kind: 'none' } | { kind: 'money'; money: Money } | { kind: 'unclear'; why: string };

/** The `amount` and `currency` among parameters. The amount may be a string or a number. */
export function moneyIn({ amount, currency }: JsonObject): Money | null {
  return money.safeParse({ amount: decimalOf(amount), currency }).data ?? null;
}

/** Judges parameters beside those that the agent proposed, so that no edit can hide an amount. */
export function exposureOf(proposed: JsonObject, params: JsonObject): Exposure {
  const [before, after] = [moneyIn(proposed), moneyIn(params)];
  const [mentionedBefore, mentioned] = [moneyMembers(proposed), moneyMembers(params)];
  if (mentionedBefore.size === 0 && mentioned.size === 0) return { kind: 'none' };

  if (!before) return unclear('The proposal does not give one amount with its currency');
  if (!after) return unclear('The edit leaves no amount with its currency');
  // An integration may well read the amount alone, and pay it in the currency that it asked for.
  if (after.currency !== before.currency) return unclear('The edit changes the currency');

  for (const [pointer, value] of mentioned) {
    const isJudged = pointer === '/amount' || pointer === '/currency';
    if (!isJudged && !isNoMore(value, mentionedBefore.get(pointer))) {
      return unclear('The edit raises or adds another amount');
    }
  }
  return { kind: 'money', money: { ...after, amount: sizeOf(after.amount) } };
}

function unclear(why: string): Exposure {
  return { kind: 'unclear', why };
}

function decimalOf(value: Json | undefined): string | null {
  return decimal.safeParse(typeof value === 'number' ? String(value) : value).data ?? null;
}

function isNoMore(value: Json, before: Json | undefined): boolean {
  if (JSON.stringify(value) === JSON.stringify(before)) return true;

  const [now, was] = [decimalOf(value), decimalOf(before)];
  return now !== null && was !== null && compareDecimals(sizeOf(now), sizeOf(was)) <= 0;
}

/** The members at any depth whose names speak of money, such as `amount_cents`, by pointer. */
function moneyMembers(params: JsonObject): Map<string, Json> {
  const found = new Map<string, Json>();
  function visit(value: Json, path: string[]): void {
    if (typeof value !== 'object' || value === null) return;
    for (const [name, member] of Object.entries(value)) {
      if (/amount|currency/i.test(name)) found.set(toPointer([...path, name]), member);
      else visit(member, [...path, name]);
    }
  }
  visit(params, []);
  return found;
}
