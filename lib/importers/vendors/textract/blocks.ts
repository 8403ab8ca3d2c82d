import type { DraftField } from '../../reading';
import { label } from '../names';
import { type Cell, tableFields, tableName } from '../tables';
import { type Block, boxOf } from './schema';

type Index = Map<string, Block>;

/** The answers to queries, then the form's pairs, then the tables. */
export function blockFields(given: Block[]): DraftField[] {
  const index: Index = new Map(withPages(given).map((block) => [block.Id, block]));
  const blocks = [...index.values()];
  const ofType = (type: string): Block[] => blocks.filter((block) => block.BlockType === type);
  const keys = blocks.filter(
    (block) => block.BlockType === 'KEY' || block.EntityTypes.includes('KEY'),
  );

  return [
    ...answers(ofType('QUERY'), index),
    ...keys.flatMap((key) => pair(key, index)),
    ...ofType('TABLE').flatMap((block, at) => table(block, at, index)),
  ];
}

/** A block without a `Page` is on that of the last PAGE block before it. */
function withPages(blocks: Block[]): Block[] {
  let page = 0;
  return blocks.map((block) => {
    if (block.BlockType === 'PAGE') page = block.Page ?? page + 1;
    return { ...block, Page: block.Page ?? Math.max(page, 1) };
  });
}

function idsOf(block: Block, type: string): string[] {
  return block.Relationships.filter(({ Type }) => Type === type).flatMap(({ Ids }) => Ids);
}

function related(block: Block, type: string, index: Index): Block[] {
  return idsOf(block, type).flatMap((id) => index.get(id) ?? []);
}

function textOf(block: Block, index: Index): string {
  const words = related(block, 'CHILD', index).flatMap(
    (child) => child.Text ?? child.SelectionStatus ?? [],
  );
  return block.Text ?? words.join(' ');
}

/** A value with words in an absent part would look like a misreading, so it is left out. */
function isWhole(block: Block, index: Index): boolean {
  return idsOf(block, 'CHILD').every((id) => index.has(id));
}

function reading(block: Block, index: Index): Omit<DraftField, 'name'> {
  return {
    value: textOf(block, index),
    confidence: block.Confidence,
    box: boxOf(block.Geometry, block.Page ?? 1),
  };
}

function fieldsOf(name: string, values: Block[], index: Index): DraftField[] {
  return values
    .filter((value) => isWhole(value, index))
    .map((value) => ({ name, ...reading(value, index) }));
}

/** A query is repeated on each page. It has no value only if no page answered it. */
function answers(queries: Block[], index: Index): DraftField[] {
  const nameOf = ({ Query }: Block): string => label(Query?.Alias || Query?.Text);
  const unanswered = new Set(queries.map(nameOf));
  for (const query of queries) {
    if (idsOf(query, 'ANSWER').length > 0) unanswered.delete(nameOf(query));
  }
  return [
    ...queries.flatMap((query) => fieldsOf(nameOf(query), related(query, 'ANSWER', index), index)),
    ...[...unanswered].map((name) => ({ name, value: null })),
  ];
}

function pair(key: Block, index: Index): DraftField[] {
  if (!isWhole(key, index)) return [];
  const name = label(textOf(key, index));
  if (idsOf(key, 'VALUE').length === 0) return [{ name, value: null }];
  return fieldsOf(name, related(key, 'VALUE', index), index);
}

function table(block: Block, at: number, index: Index): DraftField[] {
  const headings = mergedTexts(block, index);
  const cells = related(block, 'CHILD', index)
    .filter((cell) => cell.BlockType === 'CELL' && isWhole(cell, index))
    .map((cell): Cell => ({
      ...reading(cell, index),
      row: cell.RowIndex - 1,
      column: cell.ColumnIndex - 1,
      columnSpan: cell.ColumnSpan,
      heading: cell.EntityTypes.includes('COLUMN_HEADER')
        ? (headings.get(cell.Id) ?? textOf(cell, index))
        : undefined,
    }));

  return [
    ...fieldsOf(`${tableName(at)}.title`, related(block, 'TABLE_TITLE', index), index),
    ...tableFields(cells, at),
    ...fieldsOf(`${tableName(at)}.footer`, related(block, 'TABLE_FOOTER', index), index),
  ];
}

/** The words of a merged cell are shared out among its cells. This gives each all of them. */
function mergedTexts(block: Block, index: Index): Map<string, string> {
  const entries = related(block, 'MERGED_CELL', index).flatMap((merged) => {
    const cells = related(merged, 'CHILD', index);
    const text = cells.map((cell) => textOf(cell, index)).join(' ');
    return cells.map((cell) => [cell.Id, text] as const);
  });
  return new Map(entries);
}
