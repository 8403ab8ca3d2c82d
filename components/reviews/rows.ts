import { type Block, inReadingOrder, layOutFields, readCellName } from '@/lib/documents/line-items';
import type { Verdict } from '@/lib/documents/values';
import type { Review } from '@/lib/reviews/schema';
import { type Attention, attentionByField, type Doubts, reasonsOf } from './attention';
import { type Draft, type DraftField, draftFields } from './draft';

export type RowState = Verdict | 'editing' | 'open' | 'unchecked';

/** A field as the screen shows it. */
export interface Row extends DraftField, Attention {
  state: RowState;
  focused: boolean;
}

export interface Layout {
  blocks: Block<Row>[];
  /** In the order in which the keys go through them. */
  rows: Row[];
}

export function layOutRows(fields: DraftField[], doubts: Doubts, { focus, typed }: Draft): Layout {
  const attention = attentionByField(
    fields.filter(({ verdict }) => verdict !== 'missed'),
    doubts,
  );
  const ordered = inReadingOrder(layOutFields(fields)).map((field) => ({
    ...field,
    ...(attention.get(field.name) ?? { needsLook: false }),
  }));
  const focused =
    ordered.find(({ name }) => name === focus) ??
    ordered.find(isOpen) ??
    ordered.find(({ why }) => why?.urgent) ??
    ordered[0];

  const rows = ordered.map((field): Row => {
    const isEditing = field === focused && typed !== null;
    const state = field.verdict ?? (field.needsLook ? 'open' : 'unchecked');
    return { ...field, state: isEditing ? 'editing' : state, focused: field === focused };
  });
  return { rows, blocks: layOutFields(rows) };
}

export function isOpen({ needsLook, verdict }: DraftField & Attention): boolean {
  return needsLook && verdict === null;
}

/** The first that still needs a look after the one so named, going round to the top. */
export function nextOpen(rows: Row[], name: string): Row | undefined {
  const after = rows.findIndex((row) => row.name === name) + 1;
  return [...rows.slice(after), ...rows.slice(0, after)].find(isOpen);
}

/** The cells of the line item that a field is in, or the field alone. */
export function lineOf(rows: Row[], row: Row): Row[] {
  const cell = readCellName(row.name);
  return cell ? rows.filter(({ name }) => name.startsWith(`${cell.table}[${cell.row}].`)) : [row];
}

/** A line up or down: in a table the same column, where that row has it. */
export function lineAway(rows: Row[], row: Row, step: 1 | -1): Row | undefined {
  const edge = lineOf(rows, row).at(step === 1 ? -1 : 0) ?? row;
  const next = rows[rows.indexOf(edge) + step];
  const column = readCellName(row.name)?.column;
  return (
    next && (lineOf(rows, next).find(({ name }) => readCellName(name)?.column === column) ?? next)
  );
}

/** The page that a review opens on. */
export function firstPageOf({ document, suggested }: Review): number {
  const draft = { version: 0, verdicts: suggested, focus: null, typed: null };
  const { rows } = layOutRows(
    draftFields(document.fields, suggested),
    { reasons: reasonsOf(document), faults: null },
    draft,
  );
  return rows.find(({ focused }) => focused)?.box?.page ?? 1;
}
