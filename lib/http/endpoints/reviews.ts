import { document, documentQuery } from '@/lib/documents/schema';
import { amendDocument } from '@/lib/reviews/amend-document';
import { renewLease } from '@/lib/reviews/lease';
import { listRecentWork } from '@/lib/reviews/list-recent';
import { askForOpinion, releaseLease, skipReview } from '@/lib/reviews/pass-on-review';
import { readReview } from '@/lib/reviews/read-review';
import * as schema from '@/lib/reviews/schema';
import { rejectDocument, submitReview } from '@/lib/reviews/submit-review';
import { takeNextReview } from '@/lib/reviews/take-next';
import { undoReview } from '@/lib/reviews/undo-review';
import { endpoint } from '../endpoint';

const { review } = schema;

export const reviewEndpoints = [
  endpoint({
    route: 'POST /reviews/next',
    summary: 'Take the next document of a queue, for five minutes',
    description:
      'Asking again returns the same one, until it is submitted, passed on or released. ' +
      'The queues `opinion` and `dispute` are for QA leads.',
    body: schema.nextQuery,
    response: schema.nextReview,
    operation: takeNextReview,
  }),
  endpoint({
    route: 'GET /reviews/recent',
    summary: 'List your last submissions and questions',
    response: schema.recentWork,
    operation: listRecentWork,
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
    description:
      'The answer is 409 if the review is submitted, or has passed to someone else. A sample that ' +
      'is a repeat or still fails a check stays `in_review`, and is your next review once more. ' +
      'To settle a dispute, give a verdict on each of `dispute.fields`.',
    body: schema.submission,
    response: review,
    operation: submitReview,
  }),
  endpoint({
    route: 'POST /reviews/{id}/reject',
    summary: 'Reject the whole document, with a reason for downstream',
    body: schema.reasonedMove,
    response: review,
    operation: rejectDocument,
  }),
  endpoint({
    route: 'POST /reviews/{id}/skip',
    summary: 'Leave a review to someone else, with a reason',
    body: schema.reasonedMove.omit({ version: true }),
    response: review,
    operation: skipReview,
  }),
  endpoint({
    route: 'POST /reviews/{id}/ask',
    summary: 'Ask the QA leads for a second opinion',
    body: schema.opinionRequest,
    response: review,
    operation: askForOpinion,
  }),
  endpoint({
    route: 'POST /reviews/{id}/undo',
    summary: 'Undo your last submission',
    description: 'Within an hour. The answer is a new review of the document, leased to you.',
    response: review,
    operation: undoReview,
  }),
  endpoint({
    route: 'POST /documents/{id}/amend',
    summary: 'Change the verdicts on a finished document',
    description: 'For its last reviewer, and for QA leads.',
    query: documentQuery.pick({ extractor: true }),
    body: schema.amendment,
    response: document,
    operation: amendDocument,
  }),
] as const;
