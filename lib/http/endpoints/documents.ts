import { readAccuracy } from '@/lib/accuracy/read-accuracy';
import { accuracyQuery, accuracyReport } from '@/lib/accuracy/schema';
import { attachFile, readDocumentFile } from '@/lib/documents/document-file';
import { readDocument } from '@/lib/documents/read-document';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import * as schema from '@/lib/documents/schema';
import { releaseLease, renewLease } from '@/lib/reviews/lease';
import { readReview } from '@/lib/reviews/read-review';
import { nextQuery, nextReview, review, submission } from '@/lib/reviews/schema';
import { submitReview } from '@/lib/reviews/submit-review';
import { takeNextReview } from '@/lib/reviews/take-next';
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
  endpoint({
    route: 'POST /reviews/next',
    summary: 'Take the next document of a queue, for five minutes',
    description: 'Asking again returns the same one, until it is submitted or released.',
    body: nextQuery,
    response: nextReview,
    operation: takeNextReview,
  }),
  endpoint({
    route: 'GET /reviews/{id}',
    summary: 'Read a review',
    response: review,
    operation: readReview,
  }),
  endpoint({
    route: 'POST /reviews/{id}/renew',
    summary: 'Keep a review for five more minutes',
    response: review,
    operation: renewLease,
  }),
  endpoint({
    route: 'POST /reviews/{id}/release',
    summary: 'Put a review back in its queue',
    response: review,
    operation: releaseLease,
  }),
  endpoint({
    route: 'POST /reviews/{id}/submit',
    summary: 'Submit the verdicts on a document',
    description: 'The answer is 409 if the review is submitted, or has passed to someone else.',
    body: submission,
    response: review,
    operation: submitReview,
  }),
  endpoint({
    route: 'GET /accuracy',
    summary: 'Read accuracy by type and field',
    description:
      'Production figures come from the random samples of the last 90 days, and validation ' +
      'figures from documents with `truth`. The two are never pooled.',
    query: accuracyQuery,
    response: accuracyReport,
    operation: readAccuracy,
  }),
] as const;
