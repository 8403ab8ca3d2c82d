import type { Found, Reading, Refused } from '../reading';
import { builderFor } from './build-document';
import { collectRows } from './collect-rows';
import { digestContent } from './derive-ids';
import type { ColumnMapping } from './mapping';
import { openTables } from './open-tables';
import { remarkOnSkipped, remarksOn } from './remarks';
import { type Sheet, TableFault } from './sheet';
import { type Survey, surveyTable } from './survey';
import type { Table } from './table';

export interface TableOptions {
  mapping?: ColumnMapping;
  /** Told the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** The first pass only looks, while the last waits for whoever takes its documents. */
const SURVEY_SHARE = 0.2;

/** The time that scattered rows take grows with the square of their size. */
const MOST_PASSES = 20;

/** Streams the documents of a CSV or XLSX file. */
export async function* readTable(
  file: File,
  { mapping = [], onProgress }: TableOptions = {},
): AsyncGenerator<Reading> {
  try {
    const { tables, skipped } = await openTables(file, mapping);
    yield* skipped.map(remarkOnSkipped);

    const surveys: Survey[] = [];
    for (const [index, table] of tables.entries()) {
      const survey = await surveyOrRefuse(table, (share) =>
        onProgress?.((SURVEY_SHARE * (index + share)) / tables.length),
      );
      const notes = 'detail' in survey ? [survey] : remarksOn(survey);
      yield* notes.map((note) => inSheet(note, table.sheet));
      if ('table' in survey) surveys.push(survey);
    }
    if (
      surveys.length === tables.length &&
      surveys.every(({ lastLines }) => lastLines.length === 0)
    ) {
      throw new TableFault('The table has a header, but no rows below it.');
    }

    const lacksIds = surveys.some(({ table }) => table.at.id === undefined);
    const digest = lacksIds ? await digestContent(readDocuments(surveys)) : '';
    yield* readDocuments(surveys, {
      idAt: (position) => `${digest.slice(0, 16)}-${position}`,
      onProgress: (share) => onProgress?.(SURVEY_SHARE + (1 - SURVEY_SHARE) * share),
    });
    onProgress?.(1);
  } catch (error) {
    yield refusalOf(error);
  }
}

async function surveyOrRefuse(
  table: Table,
  onProgress: (share: number) => void,
): Promise<Survey | Refused> {
  if (table.fault) return { line: table.header.line, detail: table.fault };

  const survey = await surveyTable(table, onProgress).catch(refusalOf);
  if ('detail' in survey || survey.passes.length <= MOST_PASSES) return survey;
  const detail = "This table is too large for its documents' rows to lie apart. Sort it by id.";
  return { line: null, detail };
}

async function* readDocuments(
  surveys: Survey[],
  { idAt, onProgress }: TableOptions & { idAt?: (position: number) => string } = {},
): AsyncGenerator<Found | Refused> {
  const total = surveys.reduce((sum, { lastLines }) => sum + lastLines.length, 0);
  let position = 0;
  for (const survey of surveys) {
    const build = builderFor(survey);
    for await (const rows of collectRows(survey)) {
      position += 1;
      for (const reading of build(rows)) {
        if (idAt && 'document' in reading) reading.document.id ??= idAt(position);
        yield inSheet(reading, survey.table.sheet);
      }
      if (position % 100 === 0) onProgress?.(position / total);
    }
  }
}

function inSheet<Placed extends Reading>(reading: Placed, { name }: Sheet): Placed {
  return name === undefined ? reading : { ...reading, sheet: name };
}

function refusalOf(error: unknown): Refused {
  if (error instanceof TableFault) return { line: error.line, detail: error.message };
  throw error;
}
