import { pageOf } from '@/lib/core/paging';
import { readAttachment, uploadAttachment } from '@/lib/records/attachments';
import { attestRecord } from '@/lib/records/attest-record';
import { listRecords } from '@/lib/records/list-records';
import { readRecord } from '@/lib/records/read-record';
import { readVersion } from '@/lib/records/read-version';
import * as schema from '@/lib/records/tending-schema';
import { verifyRecord } from '@/lib/records/verify-record';
import { voidRecord } from '@/lib/records/void-record';
import { writeRecord } from '@/lib/records/write-record';
import {
  newRecord,
  recordQuery,
  recordReading,
  sourceRecord,
  writeQuery,
  writtenRecord,
} from '@/lib/sources/record-schema';
import { endpoint, fileBody, fileResponse } from '../endpoint';

export const recordEndpoints = [
  endpoint({
    route: 'POST /sources/{key}/records',
    summary: 'Push a record',
    description:
      'The version orders records. Sending the current one again refreshes `verifiedAt`. One ' +
      'that is out of shape, or contradicts its version, is kept and named in `warnings`.',
    query: writeQuery,
    body: newRecord,
    response: writtenRecord,
    operation: writeRecord,
  }),
  endpoint({
    route: 'GET /sources/{key}/records/{case}',
    summary: 'Read the current record, its freshness and what to do about it',
    description: 'A source with a `url` is fetched anew.',
    query: recordQuery,
    response: recordReading,
    operation: readRecord,
  }),
  endpoint({
    route: 'GET /records',
    summary: 'List current records',
    description: 'With `needs`, the oldest come first; otherwise the newest.',
    query: schema.recordsQuery,
    response: pageOf(schema.listedRecord),
    operation: listRecords,
  }),
  endpoint({
    route: 'GET /records/{id}',
    summary: 'Read one version of a record, beside its others',
    response: schema.recordInDetail,
    operation: readVersion,
  }),
  endpoint({
    route: 'POST /records/{id}/verify',
    summary: 'Record that the current version still stands',
    description:
      'For an owner of its domain. If it is no longer current, the 409 has the one that is.',
    body: schema.verification,
    response: sourceRecord,
    operation: verifyRecord,
  }),
  endpoint({
    route: 'POST /records/{id}/void',
    summary: 'Strike out a mistaken version',
    description:
      'For an owner of its domain who has just signed in. The version before it is current ' +
      'again, without its receipts.',
    body: schema.voiding,
    response: sourceRecord,
    operation: voidRecord,
  }),
  endpoint({
    route: 'POST /attachments',
    summary: 'Upload evidence for a record',
    description:
      "Name it in a record's `content.attachments`, as `[{name, digest}]`, within a day.",
    body: fileBody,
    response: schema.uploadedFile,
    operation: uploadAttachment,
    created: true,
  }),
  endpoint({
    route: 'GET /records/{id}/attachments/{name}',
    summary: "Download a record's evidence",
    response: fileResponse,
    operation: readAttachment,
  }),
  endpoint({
    route: 'POST /attestations',
    summary: 'Attest the state of a source that does not answer, for one operation',
    description:
      'Only where its contract says `surface_to_owner`. It never replaces a receipt or ' +
      'overrides a blocked record.',
    body: schema.newAttestation,
    response: schema.attestation,
    operation: attestRecord,
    created: true,
  }),
] as const;
