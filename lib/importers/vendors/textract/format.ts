import type { JsonObject } from '@/lib/core/json';
import type { DraftField, Reading } from '../../reading';
import { found } from '../found';
import { failure, noFields, unfinished } from '../outcomes';
import { firstOf, hasAny, parse, Unreadable } from '../parse';
import type { Format } from '../vendor';
import { blockFields } from './blocks';
import { gapsIn, partOf } from './parts';
import { type Response, response } from './schema';
import { expenseFields, typedField } from './typed-fields';

const NAME = 'Amazon Textract';
const JOB_STATUSES = ['IN_PROGRESS', 'SUCCEEDED', 'FAILED', 'PARTIAL_SUCCESS'];

export const textract: Format = {
  name: NAME,
  recognises: (json) => isResult(json) || isNotice(json),
  partOf,
  read(given) {
    const parts = given.map((json) => parse(response, json));
    for (const part of parts) requireResult(part);
    return [...documentsIn(parts), ...gapsIn(parts)];
  },
};

function isResult(json: JsonObject): boolean {
  const block = firstOf(json, 'Blocks');
  return (
    (hasAny(block, 'BlockType') && hasAny(block, 'Geometry', 'Relationships')) ||
    hasAny(firstOf(json, 'ExpenseDocuments'), 'SummaryFields', 'LineItemGroups') ||
    hasAny(firstOf(json, 'IdentityDocuments'), 'IdentityDocumentFields') ||
    ('DocumentMetadata' in json && hasAny(json, 'Blocks', 'ExpenseDocuments', 'IdentityDocuments'))
  );
}

/** A job's status, or an error. */
function isNotice(json: JsonObject): boolean {
  const { JobStatus: status, __type: error } = json;
  return (
    (typeof status === 'string' && JOB_STATUSES.includes(status)) ||
    (typeof error === 'string' && /(Exception|Error)$/.test(error)) ||
    ('ResponseMetadata' in json && hasAny(json, 'Error', 'JobId'))
  );
}

function requireResult(part: Response): void {
  if (part.Error) throw failure(NAME, part.Error.Code, part.Error.Message);
  if (part.__type) throw failure(NAME, part.__type, part.Message);
  if (part.JobStatus === 'FAILED') throw failure(NAME, part.StatusMessage);
  if (part.JobStatus === 'IN_PROGRESS') throw unfinished(NAME);
  if (part.AnalyzeLendingModelVersion) {
    throw new Unreadable(
      'Results of Analyze Lending are not read. Use AnalyzeDocument with forms or queries.',
    );
  }
}

function documentsIn(parts: Response[]): Reading[] {
  const [first] = parts;
  const expenses = parts.flatMap((part) => part.ExpenseDocuments).map(expenseFields);
  if (expenses.length > 0) {
    return each(expenses, 'expense', ['analyze-expense', first?.AnalyzeExpenseModelVersion]);
  }

  const identities = parts
    .flatMap((part) => part.IdentityDocuments)
    .map((identity) => identity.IdentityDocumentFields.map((field) => typedField(field)));
  if (identities.length > 0) {
    return each(identities, 'id_document', ['analyze-id', first?.AnalyzeIDModelVersion]);
  }

  const blocks = parts.flatMap((part) => part.Blocks);
  const fields = blockFields(blocks);
  if (fields.length > 0) {
    return each([fields], 'form', ['analyze-document', first?.AnalyzeDocumentModelVersion]);
  }
  return [
    noFields(
      blocks.length > 0
        ? `This ${NAME} result holds only text. Analyse the document with FORMS, TABLES or QUERIES.`
        : `This ${NAME} response holds no blocks and no documents. Save the job's result instead.`,
    ),
  ];
}

function each(
  documents: DraftField[][],
  likelyType: string,
  model: (string | undefined)[],
): Reading[] {
  return documents.flatMap((fields, at) =>
    fields.length > 0
      ? found({ extractor: ['textract', ...model], likelyType, fields })
      : [noFields(`${NAME} found none in document ${at + 1} of ${documents.length}.`)],
  );
}
