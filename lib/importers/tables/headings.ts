import { type ColumnChoice, type ColumnMapping, headerKey, type Role, roles } from './mapping';
import { columnLetters } from './sheet';

export interface Heading {
  index: number;
  /** Never empty and never repeated, so that a mapping can name every column. */
  header: string;
  written: string;
  key: string;
  choice: ColumnChoice | undefined;
}

export function headingsOf(cells: string[], mapping: ColumnMapping): Heading[] {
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

export type RoleOf = (heading: Heading) => Pick<ColumnChoice, 'role' | 'field'>;

/** The roles that `vocabulary` gives. A header that comes twice gets its role twice. */
export function matchRoles(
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
