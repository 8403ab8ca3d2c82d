import { pageOf, pageQuery } from '@/lib/core/paging';
import { putType } from '@/lib/documents/document-types/put-type';
import * as schema from '@/lib/documents/document-types/schema';
import { setThresholds } from '@/lib/documents/document-types/set-thresholds';
import { tryRules } from '@/lib/documents/document-types/try-rules';
import { listTypes, readType } from '@/lib/documents/document-types/type-view';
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
  endpoint({
    route: 'PUT /document-types/{name}',
    summary: 'Declare a type, or replace its rules',
    description:
      'Documents that have arrived keep their routes. Their labels are scored again by the new ' +
      'kinds, and a new duplicate key finds them too.',
    body: schema.rulesChange,
    response: schema.documentType,
    operation: putType,
  }),
  endpoint({
    route: 'POST /document-types/{name}/trial',
    summary: 'Try rules on recent documents, without saving them',
    body: schema.typeRules,
    response: schema.trial,
    operation: tryRules,
  }),
  endpoint({
    route: 'POST /document-types/{name}/thresholds',
    summary: 'Set thresholds by hand, or take them away',
    description:
      'They hold for one extractor, from the next document on. They are uncertified: nothing ' +
      'guarantees how often a value that passes is wrong.',
    body: schema.thresholdChanges,
    response: schema.documentType,
    operation: setThresholds,
  }),
] as const;
