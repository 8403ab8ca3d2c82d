import canonicalize from 'canonicalize';
import { listSome } from '@/lib/core/words';
import type { TypeRules } from './schema';
import { describeCheck, describeField } from './wording';

/** The rules alone, with the fields in one order. */
export function inOrder({ fields, checks, repeatKey }: TypeRules): TypeRules {
  const sorted = fields.toSorted((one, other) => (one.segment < other.segment ? -1 : 1));
  return { fields: sorted, checks, repeatKey };
}

export function sameRules(one: TypeRules, other: TypeRules): boolean {
  return canonicalize(inOrder(one)) === canonicalize(inOrder(other));
}

/** A line for each rule that was added or removed. One that changed is both. */
export function describeChanges(before: TypeRules, after: TypeRules): string[] {
  const onlyIn = (one: Map<unknown, string>, other: Map<unknown, string>): string[] =>
    [...one].filter(([rule]) => !other.has(rule)).map(([, words]) => words);
  const [old, now] = [inWords(before), inWords(after)];
  return [
    ...onlyIn(old, now).map((words) => `Removed: ${words}`),
    ...onlyIn(now, old).map((words) => `Added: ${words}`),
  ];
}

function inWords({ fields, checks, repeatKey }: TypeRules): Map<unknown, string> {
  const key = repeatKey.length > 0 ? [`the duplicate key is ${listSome(repeatKey)}`] : [];
  return new Map([
    ...fields.map((rule) => [canonicalize(rule), describeField(rule)] as const),
    ...checks.map((check) => [canonicalize(check), describeCheck(check)] as const),
    ...key.map((words) => [words, words] as const),
  ]);
}
