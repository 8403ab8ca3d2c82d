import { groupBy } from '@/lib/core/group-by';
import { segmentOf } from '../values';
import { type Meaning, meaningOf } from './kinds/meaning';
import { ruleOf } from './rule-of';
import type { TypeRules } from './schema';

export interface NamedValue {
  name: string;
  value?: string | null;
}

export interface Cell extends Meaning {
  name: string;
  value: string;
}

/** A document's values, read by their kinds. A blank value is as good as none. */
export interface Sheet {
  cells: Cell[];
  column(segment: string): Cell[];
  /** The cells of a segment that go with a field: within a table they share, those of its row. */
  beside(fieldName: string, segment: string): Cell[];
}

export function toSheet(rules: TypeRules, fields: NamedValue[]): Sheet {
  const cells = fields.flatMap(({ name, value }) =>
    value?.trim() ? { name, value, ...meaningOf(value, ruleOf(rules, name)) } : [],
  );
  const byName = new Map(cells.map((cell) => [cell.name, cell]));
  const columns = new Map(
    groupBy(cells, ({ name }) => segmentOf(name)).map((all) => [segmentOf(all[0].name), all]),
  );
  const column = (segment: string): Cell[] => columns.get(segment) ?? [];

  function beside(fieldName: string, segment: string): Cell[] {
    const placed = placeInRow(segment, fieldName);
    const [row = '', ...deeper] = placed.split('[]');
    if (deeper.length > 0) return column(segment).filter(({ name }) => name.startsWith(row));
    const cell = byName.get(placed);
    return cell ? [cell] : [];
  }
  return { cells, column, beside };
}

/** "items[].price" in the row of "items[3].amount" is "items[3].price". */
export function placeInRow(segment: string, fieldName: string): string {
  const rows = [...fieldName.matchAll(/\[\d+\]/g)].map((number) =>
    fieldName.slice(0, number.index + number[0].length),
  );
  const row = rows.findLast((each) => segment.startsWith(segmentOf(each)));
  return row ? row + segment.slice(segmentOf(row).length) : segment;
}

/** "items[]" for "items[].amount", and empty for a field outside any table. */
export function tableOf(segment: string): string {
  return segment.includes('[]') ? segment.slice(0, segment.lastIndexOf('[]') + 2) : '';
}

/** For comparing text where case and spacing do not count. */
export function loosely(text: string): string {
  return text.normalize('NFKC').replaceAll(/\s/g, '').toLowerCase();
}
