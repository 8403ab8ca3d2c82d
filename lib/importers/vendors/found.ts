import { groupBy } from '@/lib/core/group-by';
import { limits } from '@/lib/core/limits';
import { toStorable } from '@/lib/core/validate';
import { count } from '@/lib/core/words';
import type { DraftField, Found, Reading } from '../reading';
import { withUniqueNames } from './names';
import { warning } from './outcomes';

interface Extraction extends Pick<Found, 'likelyType' | 'pageImages'> {
  /** The vendor, then whatever the file says of the model and its version. */
  extractor: (string | undefined)[];
  fields: DraftField[];
}

/** One document, or several if it has more fields than one may. */
export function found({ extractor, fields, ...rest }: Extraction): Reading[] {
  const storable = fields.map((field) => ({
    ...field,
    value: field.value && toStorable(field.value),
  }));
  const pieces = divide(withUniqueNames(storable));
  const documents = pieces.map((piece): Found => ({
    line: null,
    document: { extractor: extractor.filter(Boolean).join('/'), fields: piece },
    ...rest,
  }));
  if (pieces.length === 1) return documents;

  return [
    ...documents,
    warning(
      `A document may have ${count(limits.fieldsPerDocument, 'field')}, and this one has ` +
        `${count(fields.length, 'field')}. It was divided by page into ${pieces.length} documents.`,
    ),
  ];
}

function divide(fields: DraftField[]): DraftField[][] {
  const most = limits.fieldsPerDocument;
  if (fields.length <= most) return [fields];

  const pageOf = (field: DraftField): number => field.box?.page ?? 1;
  const byPage = fields.toSorted((a, b) => pageOf(a) - pageOf(b));
  const pieces: DraftField[][] = [];
  for (const page of groupBy(byPage, (field) => String(pageOf(field)))) {
    const last = pieces.at(-1);
    if (last && last.length + page.length <= most) last.push(...page);
    else for (let at = 0; at < page.length; at += most) pieces.push(page.slice(at, at + most));
  }
  return pieces;
}
