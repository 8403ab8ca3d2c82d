import { HoldpointError } from '@/lib/core/error';
import type { CurrentRecord } from '@/lib/sources/current-records';
import { sourceRecord } from '@/lib/sources/record-schema';
import { type RecordRow, toRecordView } from '@/lib/sources/record-view';
import { recordUri } from '@/lib/sources/words';
import type { NewReceipt } from './schema';

/** The current record, if it is the very one that the person saw. A refusal shows what is. */
export function requireAsSeen(
  current: CurrentRecord | undefined,
  seen: Omit<NewReceipt, 'statement'>,
): RecordRow {
  if (!current) {
    const uri = recordUri(seen.source, seen.case, seen.scope);
    throw new HoldpointError('not_found', `There is no record at ${uri}. Check the scope.`);
  }

  const { version, digest, disputed } = current.facts;
  const details = { current: sourceRecord.parse(toRecordView(current.row, seen.case)) };
  if (disputed) {
    const message = `Version ${version} arrived with different contents. Wait for a later one.`;
    throw new HoldpointError('wrong_state', message, details);
  }
  if (version !== seen.version || digest !== seen.digest) {
    const message = `This is not the current record. Read version ${version}, then decide.`;
    throw new HoldpointError('stale_version', message, details);
  }
  return current.row;
}
