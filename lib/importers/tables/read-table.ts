import type { Reading, Refused } from '../reading';

import { collectRows } from './collect-rows';
import { digestContent } from './derive-ids';
import { sheetJoiner } from './join-sheets';
import type { ColumnMapping } from './mapping';
import { openTables } from './open-tables';
import { remarkOnSkipped, remarksOnMapping } from './remarks';
import { fromDocumentRows } from './row-per-document';
import { fromFieldRows } from './row-per-field';
import { type Sheet, TableFault } from './sheet';
import { type Survey, surveyTable } from './survey';
import type { Table } from './table';

type OnProgress = (share: number) => void;

export interface TableOptions {
  mapping?: ColumnMapping;
  /** Told the share of the work that is done, from 0 to 1. */
  onProgress?: OnProgress;
}

/** The first pass only looks, while the last waits for whoever takes its documents. */
const SURVEY_SHARE = 0.2;

/** Streams the documents of a CSV or XLSX file. */
export async function* readTable(
  file: File,
  { mapping = [], onProgress }: TableOptions = {},
): AsyncGenerator<Reading> {
  try {
    const { tables, skipped } = await openTables(file, mapping);
    yield* skipped.map(remarkOnSkipped);
    yield* remarksOnMapping(mapping, tables);
    const surveys = yield* surveyAll(tables, (share) => onProgress?.(SURVEY_SHARE * share));

    const lacksIds = surveys.some(({ table }) => table.at.id === undefined);
    const digest = lacksIds ? await digestContent(readDocuments(surveys)) : '';
    yield* readDocuments(surveys, {
      idAt: (position) => `${digest.slice(0, 16)}-${position}`,
      onProgress: (share) => onProgress?.(SURVEY_SHARE + (1 - SURVEY_SHARE) * share),
    });
  } catch (error) {
    yield refusalOf(error);
  }
  onProgress?.(1);
}

/** Yields what there is to say of each table, and returns the surveys of those that can be read. */
async function* surveyAll(
  tables: Table[],
  onProgress: OnProgress,
): AsyncGenerator<Reading, Survey[]> {
  const keys = tables.length > 1 ? new Set<string>() : undefined;
  const surveys: Survey[] = [];
  for (const [index, table] of tables.entries()) {
    const survey = await surveyTable(table, {
      keys,
      onProgress: (share) => onProgress((index + share) / tables.length),
    }).catch(refusalOf);
    const notes: Reading[] = 'detail' in survey ? [survey] : survey.remarks.list();
    yield* notes.map((note) => inSheet(note, table.sheet));
    if ('table' in survey) surveys.push(survey);
  }

  if (surveys.length < tables.length || countDocuments(surveys) > 0) return surveys;
  throw new TableFault('The table has a header, but no rows below it.');
}

async function* readDocuments(
  surveys: Survey[],
  { idAt, onProgress }: { idAt?: (position: number) => string; onProgress?: OnProgress } = {},
): AsyncGenerator<Reading> {
  const total = countDocuments(surveys);
  const join = sheetJoiner(surveys);
  let position = 0;
  for (const survey of surveys) {
    const isPerField = survey.table.layout === 'row-per-field';
    const build = isPerField ? fromFieldRows(survey) : fromDocumentRows(survey);
    for await (const rows of collectRows(survey)) {
      position += 1;
      const built = build(rows).map((reading) => inSheet(reading, survey.table.sheet));
      for (const reading of join(survey, rows[0], built)) {
        if (idAt && 'document' in reading) reading.document.id ??= idAt(position);
        yield reading;
      }
      if (position % 100 === 0) onProgress?.(position / total);
    }
  }
}

function countDocuments(surveys: Survey[]): number {
  return surveys.reduce((sum, { lastLines }) => sum + lastLines.length, 0);
}

function inSheet(reading: Reading, { name }: Sheet): Reading {
  return name === undefined ? reading : { ...reading, sheet: name };
}

function refusalOf(error: unknown): Refused {
  if (error instanceof TableFault) return { line: error.line, detail: error.message };
  throw error;
}
