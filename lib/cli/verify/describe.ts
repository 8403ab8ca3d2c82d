import type { Verified } from '@/lib/audit/chain-check';
import { count } from '@/lib/core/words';
import type { VerifiedReceipt } from '@/lib/records/verify-receipt';

export function describeLog(subject: string, { events, erased, receipts }: Verified): string {
  const erasures = erased > 0 ? ` (${erased.toLocaleString('en-US')} with their text erased)` : '';
  return `${subject} verifies: ${count(events, 'event')}${erasures} and ${count(receipts, 'receipt')}.`;
}

export function describeHead({ head }: Verified): string {
  return `Its head is ${head.sequence}:${head.hash}\nKeep that somewhere else. Given as --head later, it shows whether the log was cut off or rewritten.`;
}

/** People's words are quoted as JSON, so that they cannot pass for a line of their own. */
export function describeReceipt({ words, record, ...signed }: VerifiedReceipt): string {
  const quote = JSON.stringify;
  const rows = [
    ['Signed at', signed.signedAt],
    ['Key', signed.keyId],
    ...(words
      ? [
          ['Signer', quote(`${words.signer.name} <${words.signer.email}>`)],
          ['Statement', quote(words.statement)],
          ['Source', quote(words.source)],
          ['Case', quote(words.case)],
          ['Scope', words.scope === null ? 'the whole case' : quote(words.scope)],
        ]
      : [['Names', 'erased']]),
    ['Version', `${signed.version}${record ? `, ${record.state}` : ''}`],
    ['Digest', signed.digest],
    ...(record?.attachments ?? []).map(({ name, digest }) => [
      'Attachment',
      `${quote(name)} ${quote(digest)}`,
    ]),
  ];
  return [
    `Receipt ${signed.id} verifies.`,
    ...rows.map(([label = '', value]) => `  ${label.padEnd(11)}${value}`),
    'Only the desk can tell whether it has since been revoked or superseded.',
  ].join('\n');
}
