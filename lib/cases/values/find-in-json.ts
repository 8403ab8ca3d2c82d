import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { isCurrencyCode } from './amounts';
import { findInText, type Found, written } from './find-in-text';
import { isNamedIdentifier, readMember } from './read-member';
import { wordsOf } from './vocabulary';

export interface Member extends Found {
  path: (string | number)[];
  /** The identifiers of the records that hold it, outermost first. */
  owners: string[];
}

type Place = Pick<Member, 'path' | 'owners'> & { names: string[]; currency: string | null };

/**
 * The values in JSON, told by their shape and by the names above them. `name` stands in for the
 * name of the whole.
 */
export function findInJson(value: Json, name = ''): Member[] {
  return walk(value, { path: [], owners: [], names: [name], currency: null });
}

function walk(value: Json, place: Place): Member[] {
  const { path, owners, names } = place;
  if (value === null || typeof value === 'boolean') return [];
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => walk(item, { ...place, path: [...path, index] }));
  }
  if (!isJsonObject(value)) {
    const text = String(value);
    const whole = readMember(text, names, place.currency);
    // Copying each value would double the time that a long result takes.
    if (whole) return [Object.assign(whole, { start: 0, lead: [], path, owners })];
    return findInText(text).map((each) => Object.assign(each, { path, owners }));
  }

  const own = identifierOf(value);
  const currency = currencyOf(value) ?? place.currency;
  const within = own && own !== owners.at(-1) ? [...owners, own] : owners;
  return Object.entries(value).flatMap(([key, item]) => {
    const isKeyedById = isKeyAnIdentifier(key);
    const inner = {
      path: [...path, key],
      owners: isKeyedById ? [...within, key] : within,
      names: isKeyedById ? names : [...names, key],
      currency,
    };
    if (!isKeyedById) return walk(item, inner);
    const named = { ...written('identifier', key), start: 0, lead: [], path, owners: within };
    return [named, ...walk(item, inner)];
  });
}

/** "card_5843230" is one, and "address1" is not. */
export function isKeyAnIdentifier(key: string): boolean {
  return /\d{3}|\d[A-Z]+\d|^[A-Z]+\d+[A-Z]+$|@/.test(key) && /^[\w@.-]{1,100}$/.test(key);
}

/** A record is known by its `id`, or else by its first identifier. */
function identifierOf(record: JsonObject): string | undefined {
  for (const key of ['id', ...Object.keys(record)]) {
    const value = record[key];
    const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
    if (text.length <= 100 && isNamedIdentifier(wordsOf(key), text) && !text.includes('@'))
      return text;
  }
}

function currencyOf({ currency, currency_code, currencyCode }: JsonObject): string | null {
  const code = currency ?? currency_code ?? currencyCode;
  return typeof code === 'string' && isCurrencyCode(code.toUpperCase()) ? code : null;
}
