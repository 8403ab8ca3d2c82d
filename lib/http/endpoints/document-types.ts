import { pageOf, pageQuery } from '@/lib/core/paging';
import * as schema from '@/lib/document-types/schema';
import { listTypes, readType } from '@/lib/document-types/type-view';
import { endpoint } from '../endpoint';

export const documentTypeEndpoints = [
  endpoint({
    route: 'GET /document-types',
    summary: 'List document types by name, with their rules',
    query: pageQuery,
    response: pageOf(schema.typeInList),
    operation: listTypes,
  }),
  endpoint({
    route: 'GET /document-types/{name}',
    summary: 'Read a type’s rules, its thresholds and the fields seen so far',
    response: schema.documentType,
    operation: readType,
  }),
] as const;
