import { erase, previewErasure } from '@/lib/erasure/erase';
import { findGone } from '@/lib/erasure/find-gone';
import { readRetention, setRetention } from '@/lib/erasure/retention';
import * as schema from '@/lib/erasure/schema';
import { endpoint } from '../endpoint';

export const erasureEndpoints = [
  endpoint({
    route: 'POST /erasures/preview',
    summary: 'See what erasing a customer, a case or a document would cover',
    description: 'A POST, so that the name stays out of addresses and their logs.',
    body: schema.erasureSubject,
    response: schema.erasurePreview,
    operation: previewErasure,
  }),
  endpoint({
    route: 'POST /erasures',
    summary: 'Erase a customer, a case or a document, for good',
    body: schema.erasureRequest,
    response: schema.erased,
    operation: erase,
  }),
  endpoint({
    route: 'POST /erasures/drafts',
    summary: 'Tell which of the cases, documents and ids that drafts are about are gone',
    body: schema.draftSubjects,
    response: schema.draftSubjects,
    operation: findGone,
  }),
  endpoint({
    route: 'GET /retention',
    summary: 'Read how long cases and documents are kept',
    response: schema.retention,
    operation: readRetention,
  }),
  endpoint({
    route: 'PUT /retention',
    summary: 'Set how long cases and documents are kept',
    description: 'What is past its period is erased within ten minutes, for good.',
    body: schema.retention,
    response: schema.retention,
    operation: setRetention,
  }),
] as const;
