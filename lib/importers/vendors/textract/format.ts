import { groupBy } from '@/lib/core/group-by';
import type { JsonObject } from '@/lib/core/json';
import type { DraftField, Reading } from '../../reading';
import { found } from '../found';
import { failure, noFields, unfinished } from '../outcomes';
import { hasAny, member, parse, Unreadable } from '../parse';
import type { Format } from '../vendor';
import { blockFields } from './blocks';
import { gapsIn, partOf } from './parts';
import { type Response, response } from './schema';
import { expenseFields, typedField } from './typed-fields';

const NAME = 'Amazon Textract';

export const textract: Format = {
  name: NAME,
  recognises,
  partOf,
  read(given) {
    const parts = given.map((json) => parse(response, json));
    for (const part of parts) requireResult(part);
    return [...documentsIn(parts), ...gapsIn(parts)];
  },
};

function recognises(json: JsonObject): boolean {
  const holds = (list: string, ...names: string[]): boolean => {
    const items = member(json, list);
    return Array.isArray(items) && hasAny(items[0], ...names);
  };
  const { JobStatus, __type: errorType } = json;

  return (
    (holds('Blocks', 'BlockType') && holds('Blocks', 'Geometry', 'Relationships', 'Confidence')) ||
    holds('ExpenseDocuments', 'SummaryFields', 'LineItemGroups') ||
    holds('IdentityDocuments', 'IdentityDocumentFields') ||
    ('DocumentMetadata' in json &&
      hasAny(json, 'Blocks', 'ExpenseDocuments', 'IdentityDocuments')) ||
    (typeof JobStatus === 'string' &&
      /^(IN_PROGRESS|SUCCEEDED|FAILED|PARTIAL_SUCCESS)$/.test(JobStatus)) ||
    (typeof errorType === 'string' && /(Exception|Error)$/.test(errorType)) ||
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
  const expenses = parts.flatMap((part) => part.ExpenseDocuments);
  if (expenses.length > 0) {
    const numbered = expenses.map((one, at) => ({ ...one, key: `${one.ExpenseIndex ?? -at}` }));
    const documents = groupBy(numbered, ({ key }) => key).map(expenseFields);
    return each(documents, 'expense', ['analyze-expense', first?.AnalyzeExpenseModelVersion]);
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
