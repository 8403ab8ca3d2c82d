import { attachFile, readDocumentFile } from '@/lib/documents/document-file';
import { readDocument } from '@/lib/documents/read-document';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import * as schema from '@/lib/documents/schema';
import { endpoint, fileBody, fileResponse } from '../endpoint';

export const documentEndpoints = [
  endpoint({
    route: 'POST /documents',
    summary: 'Send a batch of extractions',
    description:
      'A bad document is named in `errors` and the others are taken. The same id and extractor ' +
      'again is a harmless duplicate, and with other content an error.',
    body: schema.batchEnvelope,
    wholeBody: schema.newBatch,
    response: schema.receivedBatch,
    operation: receiveDocuments,
  }),
  endpoint({
    route: 'GET /documents/{id}',
    summary: 'Read a document and its final values, or wait until it is reviewed',
    query: schema.documentQuery,
    response: schema.document,
    operation: readDocument,
  }),
  endpoint({
    route: 'PUT /documents/{id}/file',
    summary: 'Attach the page image or PDF',
    description: 'Every extraction under this id shares it.',
    body: fileBody,
    response: schema.fileInfo,
    operation: attachFile,
  }),
  endpoint({
    route: 'GET /documents/{id}/file',
    summary: 'Download the page image or PDF',
    response: fileResponse,
    operation: readDocumentFile,
  }),
] as const;
