import { groupBy } from '@/lib/core/group-by';
import { count, quote } from '@/lib/core/words';
import type { Column } from './columns';
import { boxRoles, headerKey, isBoxRole, isFieldRole, type Layout, type Role } from './mapping';
import { MOST_COLUMNS } from './sheet';
import { companionOf } from './headers';

const howToMap = "on the import page, or with --column 'Header=role'";

/** Why a table with these columns cannot be read, or null. */
export function faultOfColumns(layout: Layout, columns: Column[]): string | null {
  if (columns.length > MOST_COLUMNS) {
    return `A table may have ${count(MOST_COLUMNS, 'column')}. Give it a row per field.`;
  }

  const used = columns.filter(({ role }) => role !== 'ignore');
  const fault = layout === 'row-per-field' ? faultPerField(used) : faultPerDocument(used);
  return fault ?? faultOfRepeats(used);
}

function faultPerField(columns: Column[]): string | null {
  const has = (role: Role): boolean => columns.some((column) => column.role === role);
  if (!has('value')) {
    return `The table has a row per field, but no "value" column. Say which it is, ${howToMap}.`;
  }

  const sides = boxRoles.filter((role) => role !== 'page');
  const missing = sides.filter((role) => !has(role));
  if (missing.length === 0 || missing.length === sides.length) return null;
  return (
    `A box needs x, y, width and height, and the table has no ${missing.map(quote).join(' or ')}. ` +
    `Map the missing columns or ignore the others, ${howToMap}.`
  );
}

function faultPerDocument(columns: Column[]): string | null {
  const stray = columns.find(({ role, field }) => isFieldRole(role) && field === undefined);
  if (stray?.isChosen) {
    return (
      `Say whose ${stray.role} the column ${quote(stray.header)} holds: name the field on the import ` +
      `page, or as in --column 'Header=${stray.role}:total'.`
    );
  }
  if (stray && companionOf(headerKey(stray.header))?.owner) {
    return (
      `No column holds the value that ${quote(stray.header)} is about. Add or rename that column, ` +
      `or map the columns ${howToMap}.`
    );
  }
  if (stray) {
    return (
      `It is not clear whose ${stray.role} the column ${quote(stray.header)} holds. Name it after ` +
      `a field's column, as in "total ${stray.role}". If the table has a row per field, say which ` +
      `column is the "field", ${howToMap}.`
    );
  }

  const side = columns.find(({ role }) => isBoxRole(role));
  if (side) return `Only a table with a row per field can have a ${quote(side.role)} column.`;

  const values = new Set(columns.filter(({ role }) => role === 'value').map(({ field }) => field));
  if (values.size === 0) return `No column holds a field's value. Say which do, ${howToMap}.`;

  const orphan = columns.find(({ field }) => field !== undefined && !values.has(field));
  if (!orphan?.field) return null;
  return (
    `The column ${quote(orphan.header)} is about ${quote(orphan.field)}, ` +
    `and no column holds that field's value. Say which does, ${howToMap}.`
  );
}

function faultOfRepeats(columns: Column[]): string | null {
  const groups = groupBy(columns, ({ role, field }) => `${role} ${field ?? ''}`);
  const [first, second] = groups.find((group) => group.length > 1) ?? [];
  if (!first || !second) return null;

  const what = first.field ? `${first.role} of ${quote(first.field)}` : first.role;
  return (
    `The columns ${quote(first.header)} and ${quote(second.header)} both hold the ${what}. ` +
    `Rename one, or give it another role ${howToMap}.`
  );
}
