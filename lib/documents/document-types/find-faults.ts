import { count, listSome, quote } from '@/lib/core/words';
import type { Reason } from '../schema';
import { segmentOf } from '../values';
import { type Failure, runCheck } from './run-check';
import type { FieldRule, TypeRules } from './schema';
import { type Cell, type NamedValue, placeInRow, type Sheet, tableOf, toSheet } from './sheet';
import { dateOrderNames } from './wording';

/** What a type's rules hold against these values: at most one reason for each rule or check. */
export function findFaults(rules: TypeRules, fields: NamedValue[]): Reason[] {
  if (rules.fields.length + rules.checks.length === 0) return [];

  const sheet = toSheet(rules, fields);
  return [
    ...rules.checks.flatMap((check) => toReason('failed_check', runCheck(check, sheet, rules))),
    ...rules.fields.flatMap((rule) => (rule.required ? findMissing(rule.segment, sheet) : [])),
    ...rules.fields.flatMap((rule) => toReason('wrong_kind', findUnread(rule, sheet))),
  ];
}

function toReason(code: Reason['code'], [first, ...others]: Failure[]): Reason[] {
  if (!first) return [];
  const names = [first, ...others].flatMap(({ cells }) => cells.map(({ name }) => name));
  const more = others.length > 0 ? ` The same goes for ${count(others.length, 'more row')}.` : '';
  return [{ code, detail: first.detail + more, fields: [...new Set(names)] }];
}

function findMissing(segment: string, sheet: Sheet): Reason[] {
  const table = tableOf(segment);
  const rows = table ? sheet.cells.filter(({ name }) => segmentOf(name).startsWith(table)) : [];
  const present = new Set(sheet.column(segment).map(({ name }) => name));
  // A table without any row lacks its first.
  const expected =
    rows.length > 0
      ? rows.map(({ name }) => placeInRow(segment, name))
      : [segment.replaceAll('[]', '[0]')];

  const fields = [...new Set(expected)].filter((name) => !present.has(name));
  if (fields.length === 0) return [];
  const detail = `${listSome(fields)} ${fields.length > 1 ? 'are' : 'is'} required, but missing.`;
  return [{ code: 'missing_field', detail, fields }];
}

function findUnread(rule: FieldRule, sheet: Sheet): Failure[] {
  return sheet
    .column(rule.segment)
    .filter(({ readings }) => readings.length !== 1)
    .map((cell) => ({
      detail: `${cell.name} is ${quote(cell.value)}, which ${describeUnread(cell, rule)}.`,
      cells: [cell],
    }));
}

function describeUnread({ readings }: Cell, { kind, dateOrder }: FieldRule): string {
  if (readings.length > 1) return `could mean ${readings.join(' or ')}`;
  if (kind === 'money') return 'is not an amount of money';
  return `is not a ${kind}${dateOrder ? ` (${dateOrderNames[dateOrder]})` : ''}`;
}
