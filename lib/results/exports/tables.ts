import type { Cell, Table } from './formats';
import type { ExportedDocument } from './schema';

type Field = ExportedDocument['fields'][number];

const heading: Record<string, (document: ExportedDocument) => Cell> = {
  id: ({ id }) => id,
  documentType: ({ documentType }) => documentType,
  finalType: ({ finalType }) => finalType,
  extractor: ({ extractor }) => extractor,
  origin: ({ origin }) => origin,
  case: (document) => document.case,
  status: ({ status }) => status,
  rejection: ({ rejection }) => rejection,
  revision: ({ revision }) => revision,
  receivedAt: ({ receivedAt }) => receivedAt,
  dueAt: ({ dueAt }) => dueAt,
  reviewedAt: ({ reviewedAt }) => reviewedAt,
  reviewedBy: ({ reviewedBy }) => reviewedBy?.name,
};

const aboutField = ['value', 'confidence', 'finalValue', 'checked', 'verdict'] as const;

function headingOf(document: ExportedDocument): Cell[] {
  return Object.values(heading).map((cellOf) => cellOf(document));
}

export const rowPerField: Table<ExportedDocument> = {
  header: [...Object.keys(heading), 'field', ...aboutField],
  rowsOf(document) {
    const start = headingOf(document);
    // A document without fields still has a status, and perhaps a rejection.
    const fields: Partial<Field>[] = document.fields.length > 0 ? document.fields : [{}];
    return fields.map((field) => [...start, field.name, ...aboutField.map((key) => field[key])]);
  },
};

const OTHER_FIELDS = 'otherFields';

/** The named fields get columns. Any other, such as one added meanwhile, goes in the last. */
export function rowPerDocument(names: string[]): Table<ExportedDocument> {
  const named = new Set(names);
  return {
    header: [...Object.keys(heading), ...nameColumns(names), OTHER_FIELDS],
    rowsOf(document) {
      const byName = new Map(document.fields.map((field) => [field.name, field]));
      const values = names.flatMap((name) => {
        const field = byName.get(name);
        return [field?.finalValue, field?.checked];
      });
      const others = document.fields
        .filter(({ name }) => !named.has(name))
        .map(({ name, finalValue, checked }) => ({ name, finalValue, checked }));
      return [[...headingOf(document), ...values, others.length > 0 ? JSON.stringify(others) : '']];
    },
  };
}

/** A field may itself be called "status" or "total checked", and no two columns may share a name. */
function nameColumns(names: string[]): string[] {
  const taken = new Set([...Object.keys(heading), OTHER_FIELDS]);
  const claim = (name: string): string[] => {
    const pair = [name, `${name} checked`];
    if (pair.some((column) => taken.has(column))) return claim(`field ${name}`);
    for (const column of pair) taken.add(column);
    return pair;
  };
  return names.flatMap(claim);
}
