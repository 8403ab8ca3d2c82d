import { companionOf, fieldHeaders, looseFieldHeaders } from './headers';
import { type Heading, headingsOf, matchRoles, type RoleOf } from './headings';
import type { ColumnChoice, ColumnMapping, Layout } from './mapping';
import { rolesPerDocument } from './roles-per-document';

export interface Column extends ColumnChoice {
  /** From 0. */
  index: number;
  /** Whether the mapping gave it its role. */
  isChosen: boolean;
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

function rolesPerField(headings: Heading[]): RoleOf {
  const matched = matchRoles(headings, fieldHeaders);
  return ({ choice, key }) => ({ role: choice?.role ?? matched.get(key) ?? 'ignore' });
}
