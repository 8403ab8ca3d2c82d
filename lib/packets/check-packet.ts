import type { RecordFacts } from '@/lib/sources/judge-record';
import type { NewPacket, PacketCheck } from './schema';

/** What the server itself knows of the record that a packet cites. */
export interface Cited {
  source: string;
  case: string;
  scope: string;
  record: RecordFacts | undefined;
  blocks: boolean;
}

/** The member of a packet that each check is about. */
export const memberOf: Record<PacketCheck['name'], keyof NewPacket> = {
  source: 'source_uri',
  case: 'case_id',
  scope: 'cohort_id',
  version: 'effective_version',
  digest: 'source_digest',
  blocking: 'source_uri',
  expiry: 'expires_at',
};

function check(
  name: PacketCheck['name'],
  passed: boolean,
  ifSo: string,
  ifNot: string,
): PacketCheck {
  return { name, passed, detail: `${passed ? ifSo : ifNot}.` };
}

/** `cited` is null where the packet's address names no declared source. */
export function checkPacket(packet: NewPacket, cited: Cited | null, now: Date): PacketCheck[] {
  const expiry = check(
    'expiry',
    packet.expires_at > now,
    'It had not expired',
    'The packet has expired',
  );
  if (!cited) {
    const detail =
      'This is not the uri of a declared source, in the form protected://SOURCE/CASE/SCOPE.';
    return [{ name: 'source', passed: false, detail }, expiry];
  }

  const { source, scope, record } = cited;
  const place = [
    check(
      'case',
      packet.case_id === cited.case,
      `The record is of case ${cited.case}`,
      `The uri is of case ${cited.case}`,
    ),
    check(
      'scope',
      (packet.cohort_id ?? scope) === scope,
      `The record is for ${scope || 'the whole case'}`,
      `The uri is for ${scope || 'the whole case'}`,
    ),
  ];
  const exists = check(
    'source',
    record !== undefined,
    `${source} holds this record`,
    `${source} has no record at this uri`,
  );
  if (!record) return [exists, ...place, expiry];

  const { version, digest } = record;
  return [
    exists,
    ...place,
    check(
      'version',
      packet.effective_version === version,
      `Version ${version} was current`,
      `The current version is ${version}`,
    ),
    check(
      'digest',
      packet.source_digest === digest,
      `The digest is that of version ${version}`,
      `This is not the digest of version ${version}`,
    ),
    check(
      'blocking',
      cited.blocks,
      `Version ${version} was blocking`,
      `Version ${version} blocks nothing`,
    ),
    expiry,
  ];
}
