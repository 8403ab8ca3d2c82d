import { isJsonObject, type JsonObject } from '@/lib/core/json';
import { recogniseVendor, type Vendor } from '../vendors';
import { plainKey } from './flatten';

const holders = /(response|result|output|data|body|analysis)$/;

/** The vendor's response that a program has saved in an object of its own, or else that object. */
export function responseIn(object: JsonObject): JsonObject {
  const held = Object.entries(object)
    .filter(([key]) => holders.test(plainKey(key)))
    .map(([, member]) => member)
    .filter(isJsonObject)
    .find((member) => recogniseVendor(member));
  return held && !recogniseVendor(object) ? held : object;
}

const lists = ['Blocks', 'ExpenseDocuments', 'IdentityDocuments', 'entities', 'documents'];

/** For a file that holds one list out of a response, such as its `Blocks`: the name of that list. */
export function listHolding(item: JsonObject): { name: string; vendor: Vendor } | undefined {
  return lists.flatMap((name) => {
    const vendor = recogniseVendor({ [name]: [item] });
    return vendor ? { name, vendor } : [];
  })[0];
}
