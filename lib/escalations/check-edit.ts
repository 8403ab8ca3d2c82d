import type { FieldError } from '@/lib/core/error';
import type { JsonObject } from '@/lib/core/json';
import { currency, decimal } from '@/lib/core/money';

/** Money stays money: an edit cannot turn "740.00" into a float, or into "740,00". */
export function checkEdit(proposed: JsonObject, edited: JsonObject): FieldError[] {
  return Object.entries({ amount: decimal, currency }).flatMap(([name, schema]) => {
    if (!schema.safeParse(proposed[name]).success || !(name in edited)) return [];

    const detail = schema.safeParse(edited[name]).error?.issues[0]?.message;
    return detail ? [{ pointer: `/params/${name}`, detail }] : [];
  });
}
