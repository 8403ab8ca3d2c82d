import type { JsonObject } from '@/lib/core/json';
import { findInJson } from './find-in-json';
import { findInText, type Found } from './find-in-text';
import { type CheckedValue, MOST_CHECKED } from './schema';
import { findSource, isSupport, type Source } from './sources';

export function checkSummary(summary: string, sources: Source[]): CheckedValue[] {
  return check(findInText(summary), sources).map(({ checked }) => checked);
}

export function checkParams(
  params: JsonObject,
  sources: Source[],
): (CheckedValue & { param: string })[] {
  return check(findInJson(params), sources).map(({ value, checked }) => ({
    ...checked,
    param: String(value.path[0] ?? value.text),
  }));
}

function check<Value extends Found>(
  values: Value[],
  sources: Source[],
): { value: Value; checked: CheckedValue }[] {
  // An error may only be quoting the agent's own mistake, so any other support comes first.
  const rank = (source: Source): number => (isSupport(source) ? Number(source.onlyInError) : 2);
  const ranked = sources.toSorted((a, b) => rank(a) - rank(b));

  return values
    .filter(
      (value): value is Value & Pick<CheckedValue, 'kind'> =>
        value.kind === 'amount' || value.kind === 'identifier',
    )
    .slice(0, MOST_CHECKED)
    .map((value) => {
      const { kind, text, start } = value;
      const { source, unitInDoubt } = findSource(value, ranked);
      const { seenIn = null, messageId = null, tool = null, onlyInError = false } = source ?? {};
      const found = source !== undefined && isSupport(source);
      return {
        value,
        checked: { kind, text, start, found, seenIn, messageId, tool, onlyInError, unitInDoubt },
      };
    });
}
