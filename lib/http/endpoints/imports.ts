import { findDocumentsByName } from '@/lib/documents/find-by-name';
import { namedDocuments, namesQuery } from '@/lib/documents/names-schema';
import { endpoint } from '../endpoint';

export const importEndpoints = [
  endpoint({
    route: 'POST /file-matches',
    summary: 'Find the documents that page files may belong to',
    description:
      'Those whose id or `origin` is one of the names, in any letter case, with or without an ' +
      'extension. A name that more than 500 documents have finds none. It changes nothing.',
    body: namesQuery,
    response: namedDocuments,
    operation: findDocumentsByName,
  }),
] as const;
