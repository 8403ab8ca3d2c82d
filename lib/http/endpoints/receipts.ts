import { pageOf, pageQuery } from '@/lib/core/paging';
import { readReceipt, readReceiptFile } from '@/lib/records/read-receipt';
import { listReceiptKeys } from '@/lib/records/receipt-key';
import { revokeReceipt } from '@/lib/records/revoke-receipt';
import { newReceipt, receipt, receiptFile, receiptKey, revocation } from '@/lib/records/schema';
import { refreshBeforeSigning, signRecord } from '@/lib/records/sign-record';
import { endpoint } from '../endpoint';

export const receiptEndpoints = [
  endpoint({
    route: 'POST /receipts',
    summary: 'Sign one version of a record',
    description:
      'The signer owns the domain or is a deputy, has just signed in, and did not write that ' +
      'version. If the record has changed, the 409 has it in `current`.',
    body: newReceipt,
    response: receipt,
    operation: signRecord,
    beforeTransaction: refreshBeforeSigning,
    created: true,
  }),
  endpoint({
    route: 'GET /receipts/{id}',
    summary: 'Read a receipt, with all that it takes to verify it',
    response: receipt,
    operation: readReceipt,
  }),
  endpoint({
    route: 'GET /receipts/{id}/file',
    summary: 'Download a receipt and its record, for `holdpoint verify`',
    response: receiptFile,
    operation: readReceiptFile,
  }),
  endpoint({
    route: 'POST /receipts/{id}/revoke',
    summary: 'Revoke a receipt',
    description: 'The answer lists the operations that relied on it.',
    body: revocation,
    response: receipt,
    operation: revokeReceipt,
  }),
  endpoint({
    route: 'GET /receipt-keys',
    summary: 'List the public keys that receipts verify against',
    description: 'The first receipt makes the first key.',
    query: pageQuery,
    response: pageOf(receiptKey),
    operation: listReceiptKeys,
  }),
] as const;
