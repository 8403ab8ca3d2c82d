import { placesOf as placesOfCurrency } from '@/lib/cases/values/amounts';
import type { FieldError } from '@/lib/core/error';
import type { JsonObject } from '@/lib/core/json';
import { placesOf } from '@/lib/core/money';
import { count } from '@/lib/core/words';
import { stakesOf } from '@/lib/escalations/stakes';

/** A fraction of a cent is a slip of the finger, unless the agent's own amount was as fine. */
export function checkPlaces(proposed: JsonObject, edited: JsonObject): FieldError[] {
  const stakes = stakesOf(edited);
  if (!stakes) return [];

  const most = Math.max(placesOfCurrency(stakes.currency), placesOf(String(proposed.amount)));
  if (placesOf(stakes.amount) <= most) return [];

  const allowed = most === 0 ? 'no decimals' : `at most ${count(most, 'decimal')}`;
  return [{ pointer: '/params/amount', detail: `Give ${allowed} for ${stakes.currency}.` }];
}
