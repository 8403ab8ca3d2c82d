import type { JsonObject } from '@/lib/core/json';
import { compareDecimals, money } from '@/lib/core/money';
import type { Limit } from './action-schema';

/** What a request adds to a running total, and which. */
export interface Charge {
  key: string;
  amount: string;
}

/** The charge, or why the limit cannot be applied to these parameters. */
export function chargeOf({ per, currency }: Limit, params: JsonObject): Charge | string {
  const given = Object.hasOwn(params, per) ? params[per] : undefined;
  const key = typeof given === 'string' || typeof given === 'number' ? String(given).trim() : '';
  if (key === '') return `The limit goes by params.${per}, which must be text or a number`;

  const asked = money.safeParse(params).data;
  if (asked?.currency !== currency || compareDecimals(asked.amount, '0') <= 0) {
    return `The limit needs params.amount as a positive decimal string, and params.currency as ${currency}`;
  }
  return { key, amount: asked.amount };
}
