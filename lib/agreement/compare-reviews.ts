import { ruleOf } from '@/lib/documents/document-types/rule-of';
import type { TypeRules } from '@/lib/documents/document-types/schema';
import { finalValueOf, sameValue, type Score, scoreOf, type Verdict } from '@/lib/documents/values';

interface Given {
  name: string;
  verdict: Verdict;
  value?: string;
}

export interface Extracted {
  machineFields: { name: string; value: string | null }[];
  rules: TypeRules;
}

export interface ComparedField {
  name: string;
  first: Score;
  second: Score;
  /** In score and in final value. */
  agree: boolean;
}

/** Two people's verdicts on each of the machine's fields, and on each that either added. */
export function compareReviews(
  { machineFields, rules }: Extracted,
  first: Given[],
  second: Given[],
): ComparedField[] {
  const machine = new Map(machineFields.map(({ name, value }) => [name, value]));
  const [firstSays, secondSays] = [byName(first), byName(second)];

  function read(name: string, given?: Given): { score: Score; value: string | null } {
    // Not adding a field calls the machine right to leave it out. A rejection judges nothing.
    if (!given) return { score: machine.has(name) ? 'unknown' : 'right', value: null };
    const { verdict, value: correction = null } = given;
    const judged = { value: machine.get(name) ?? null, verdict, correction };
    return { score: scoreOf(judged, ruleOf(rules, name)), value: finalValueOf(judged) };
  }

  const names = new Set([...machine.keys(), ...firstSays.keys(), ...secondSays.keys()]);
  return [...names].map((name) => {
    const one = read(name, firstSays.get(name));
    const other = read(name, secondSays.get(name));
    const agree =
      one.score === other.score && sameValue(one.value, other.value, ruleOf(rules, name));
    return { name, first: one.score, second: other.score, agree };
  });
}

function byName(verdicts: Given[]): Map<string, Given> {
  return new Map(verdicts.map((given) => [given.name, given]));
}
