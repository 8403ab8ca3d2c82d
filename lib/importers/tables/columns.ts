import {
  companionOf,
  documentHeaders,
  fieldHeaders,
  fieldNameOf,
  looseFieldHeaders,
} from './headers';
import {
  type ColumnChoice,
  type ColumnMapping,
  headerKey,
  isFieldRole,
  type Layout,
  type Role,
  roles,
} from './mapping';
import { columnLetters } from './sheet';

export interface Column extends ColumnChoice {
  /** From 0. */
  index: number;
  /** Whether the mapping gave it its role. */
  isChosen: boolean;
}

interface Heading {
  index: number;
  /** Never empty and never repeated, so that a mapping can name every column. */
  header: string;
  written: string;
  key: string;
  choice: ColumnChoice | undefined;
}

/** Gives each column of a header row its role. */
export function assignColumns(
  headerCells: string[],
  mapping: ColumnMapping,
): { layout: Layout; columns: Column[] } {
  const headings = headingsOf(headerCells, mapping);
  const layout = hasRowPerField(headings) ? 'row-per-field' : 'row-per-document';
  const roleOf = layout === 'row-per-field' ? rolesPerField(headings) : rolesPerDocument(headings);
  const columns = headings.map((heading) => ({
    index: heading.index,
    header: heading.header,
    isChosen: heading.choice !== undefined,
    ...roleOf(heading),
  }));
  return { layout, columns };
}

function headingsOf(cells: string[], mapping: ColumnMapping): Heading[] {
  const choices = new Map(mapping.map((choice) => [headerKey(choice.header), choice]));
  const seen = new Set<string>();
  return cells.map((written, index) => {
    const key = headerKey(written);
    const isPlain = key !== '' && !seen.has(key);
    const header = isPlain ? written : `${written} (column ${columnLetters(index)})`.trim();
    seen.add(key);
    return { index, header, written, key, choice: choices.get(headerKey(header)) };
  });
}

function hasRowPerField(headings: Heading[]): boolean {
  if (headings.some(({ choice }) => choice?.role === 'field')) return true;

  const keys = headings.filter(({ choice, key }) => key && !choice).map(({ key }) => key);
  const has = (role: 'value' | 'confidence' | 'truth'): boolean =>
    keys.some((key) => fieldHeaders[role].includes(key)) ||
    headings.some(({ choice }) => choice?.role === role && !choice.field);
  const name = fieldHeaders.field.find((key) => keys.includes(key));
  if (!name) return false;
  if (!looseFieldHeaders.includes(name)) return has('value') || !keys.includes(`${name}confidence`);

  const known = Object.values(fieldHeaders).flat();
  const others = keys.filter((key) => !known.includes(key));
  if (!has('value') || others.some((key) => companionOf(key)?.isLoose === false)) return false;
  return others.length === 0 || keys.includes('confidence') || keys.includes('truth');
}

type RoleOf = (heading: Heading) => Pick<Column, 'role' | 'field'>;

/** The roles that `vocabulary` gives. A header that comes twice gets its role twice. */
function matchRoles(
  headings: Heading[],
  vocabulary: Partial<Record<Role, string[]>>,
): Map<string, Role> {
  const open = new Set(headings.filter(({ choice }) => !choice).map(({ key }) => key));
  const matched = new Map<string, Role>();
  for (const role of roles) {
    const key = vocabulary[role]?.find((synonym) => open.has(synonym));
    if (key && !headings.some(({ choice }) => choice?.role === role)) matched.set(key, role);
  }
  return matched;
}

function rolesPerField(headings: Heading[]): RoleOf {
  const matched = matchRoles(headings, fieldHeaders);
  return ({ choice, key }) => ({ role: choice?.role ?? matched.get(key) ?? 'ignore' });
}

function rolesPerDocument(headings: Heading[]): RoleOf {
  const owned = new Set(headings.map(({ key, choice }) => !choice && companionOf(key)?.owner));
  // "Type" is a field where there is a "type confidence".
  const matched = matchRoles(
    headings.filter(({ key, choice }) => choice ?? !owned.has(key)),
    documentHeaders,
  );
  const keys = new Set(headings.map(({ key }) => key));

  const nameOf = ({ choice, key, written, header }: Heading): string => {
    if (choice?.field) return choice.field;
    const owner = key.replace(/value$/, '');
    const isSuffixed = owner !== '' && owned.has(owner) && !keys.has(owner);
    return fieldNameOf(
      isSuffixed ? written.replace(/[\s\p{P}]*value\p{P}*$/iu, '') : written || header,
    );
  };
  const isValue = ({ choice, key }: Heading): boolean => {
    if (choice) return choice.role === 'value';
    const companion = companionOf(key);
    const isCompanion =
      companion && (!companion.isLoose || (keys.has(companion.owner) && !owned.has(key)));
    return key !== '' && !matched.has(key) && !isCompanion;
  };
  const values = headings.filter(isValue);
  const byKey = new Map(
    values.flatMap((value) => [headerKey(nameOf(value)), value.key].map((key) => [key, value])),
  );

  const ownerOf = ({ index, key }: Heading): Heading | undefined => {
    const owner = companionOf(key)?.owner;
    if (owner) return byKey.get(owner);
    // In "total, confidence, date, confidence", each belongs to the field before it.
    const isRepeated = headings.filter((other) => other.key === key).length > 1;
    if (isRepeated) return values.findLast((value) => value.index < index);
    return values.length === 1 ? values[0] : undefined;
  };

  return (heading) => {
    const { choice, key } = heading;
    if (isValue(heading)) return { role: 'value', field: nameOf(heading) };

    const companion = companionOf(key);
    const role = choice?.role ?? matched.get(key) ?? companion?.role ?? 'ignore';
    if (!isFieldRole(role)) return { role };
    if (choice?.field) return { role, field: choice.field };

    const owner = ownerOf(heading);
    if (owner) return { role, field: nameOf(owner) };
    // A field that is left out takes its confidence and truth with it.
    const isLeftOut = headings.some(
      (other) => other.key === companion?.owner && other.choice?.role === 'ignore',
    );
    return { role: isLeftOut && !choice ? 'ignore' : role };
  };
}
