import { groupBy } from '@/lib/core/group-by';
import { companionOf, documentHeaders, fieldNameOf } from './headers';
import { type Heading, matchRoles, type RoleOf } from './headings';
import { headerKey, isFieldRole } from './mapping';

/** In a row per document, a column is a field unless its header says otherwise. */
export function rolesPerDocument(headings: Heading[]): RoleOf {
  const keys = new Set(headings.map(({ key }) => key));
  const owned = new Set(headings.map(({ key, choice }) => !choice && companionOf(key)?.owner));
  const leftOut = new Set(headings.map(({ key, choice }) => choice?.role === 'ignore' && key));
  // "Type" is a field where there is a "type confidence".
  const matched = matchRoles(
    headings.filter(({ key, choice }) => choice ?? !owned.has(key)),
    documentHeaders,
  );

  const isValue = ({ choice, key }: Heading): boolean => {
    if (choice) return choice.role === 'value';
    const companion = companionOf(key);
    const hasOwner = companion && keys.has(companion.owner) && !owned.has(key);
    return key !== '' && !matched.has(key) && !hasOwner && companion?.isLoose !== false;
  };
  const nameOf = ({ choice, key, written, header }: Heading): string => {
    // "Total value" is the field "total" where there is a "total confidence".
    const stem = key.replace(/value$/, '');
    const isSuffixed = stem !== '' && owned.has(stem) && !keys.has(stem);
    const name = isSuffixed ? written.replace(/[\s\p{P}]*value\p{P}*$/iu, '') : written;
    return choice?.field ?? fieldNameOf(name || header);
  };
  const values = headings.filter(isValue).map((value) => ({ ...value, name: nameOf(value) }));
  const ownerOf = ownerFinder(headings, values);

  return (heading) => {
    const { choice, key } = heading;
    if (isValue(heading)) return { role: 'value', field: nameOf(heading) };

    const companion = companionOf(key);
    // A field that is left out takes its confidence and truth with it.
    if (!choice && companion && leftOut.has(companion.owner)) return { role: 'ignore' };
    const role = choice?.role ?? matched.get(key) ?? companion?.role ?? 'ignore';
    return isFieldRole(role) ? { role, field: choice?.field ?? ownerOf(heading)?.name } : { role };
  };
}

type Value = Heading & { name: string };

/** Finds the column of values that a column of confidences or truths is about. */
function ownerFinder(headings: Heading[], values: Value[]): (of: Heading) => Value | undefined {
  const byName = new Map(values.map((value) => [headerKey(value.name), [value]]));
  const byKey = new Map(groupBy(values, ({ key }) => key).map((group) => [group[0].key, group]));

  return ({ index, key, written }) => {
    const owner = companionOf(key)?.owner;
    if (owner) {
      // "Tax" and "tax %" have one key, so there punctuation has to tell.
      const alike = byKey.get(owner) ?? byName.get(owner) ?? [];
      const spelled = alike.filter((one) =>
        written.toLowerCase().includes(one.written.toLowerCase()),
      );
      return (
        spelled.toSorted((one, other) => other.written.length - one.written.length)[0] ?? alike[0]
      );
    }
    // In "total, confidence, date, confidence", each belongs to the field before it.
    const isRepeated = headings.some((other) => other.key === key && other.index !== index);
    if (isRepeated) return values.findLast((value) => value.index < index);
    return values.length === 1 ? values[0] : undefined;
  };
}
