import { LRUCache } from 'lru-cache';
import { humanize } from '@/lib/core/words';

// General words of commerce. Where they are absent, as in another language, a value's shape decides.

function anyOf(words: string): RegExp {
  return new RegExp(`^(${words.trim().split(/\s+/).join('|')})s?$`);
}

export const MONEY_WORD = anyOf(`
  amount price total subtotal fee cost balance charge charged overcharge overcharged paid pay refund
  refunded tax vat fare discount due owe owed deposit premium salary difference`);

/** These say outright that an identifier follows. */
export const ID_WORD = anyOf(`
  id number no num code ref reference key sku iban email phone uuid serial confirmation tracking`);

/** These name something that has an identifier. */
export const RECORD_WORD = anyOf(`
  order booking reservation account invoice ticket case customer user payment transaction policy
  claim shipment subscription contract card voucher coupon ending`);

/** What these name is neither money nor an identifier, whatever it looks like. */
export const MEASURE_WORD = anyOf(`
  count quantity qty rate ratio percent percentage score confidence weight height width length size
  distance duration lat latitude lng lon longitude temperature version page status error exit type
  time day hour minute second at date created updated`);

export const SMALL_WORD = anyOf(`
  a an the is are was were be been of on in at to for from by with and but or not has have had
  i we you they your my our their his her this that it about as only now`);

/** Every row of a long result repeats the same names. */
const known = new LRUCache<string, string[]>({
  maxSize: 100_000,
  sizeCalculation: (_, name) => name.length + 20,
  memoMethod: (name) => humanize(name).toLowerCase().split(' '),
});

export function wordsOf(name: string): readonly string[] {
  return known.memo(name);
}
