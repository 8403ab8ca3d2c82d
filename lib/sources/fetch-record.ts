import type { z } from 'zod';
import { describeFieldError, HoldpointError } from '@/lib/core/error';
import { limits } from '@/lib/core/limits';
import type { Desk } from '@/lib/core/operation';
import { parseJson } from '@/lib/core/parse-json';
import { seal, unseal } from '@/lib/core/seal';
import { SECOND } from '@/lib/core/time';
import { validate } from '@/lib/core/validate';
import type { Row } from '@/lib/db/client';
import { type CallResult, callOut } from '@/lib/network/call-out';
import type { Fault } from './judge-record';
import { type NewRecord, newRecord, WHOLE_CASE } from './record-schema';
import { fillUrl } from './source-url';

export type FetchedSource = Row.Source & { url: string };

/** What a source answered about one scope of a case. */
export type Reading = { source: FetchedSource; scope: string } & (
  { record: NewRecord } | { fault: Fault; timedOut?: boolean }
);

const answeredRecord = newRecord.partial({ case: true });

export function isFetched(source: Row.Source): source is FetchedSource {
  return source.url !== null;
}

export function sealCredential({ secret }: Desk, key: string, credential: string): string {
  return seal(secret, credentialPurpose(key), credential);
}

/** Never call it inside a transaction. A source that surfaces to its owner is tried twice. */
export async function fetchRecord(
  desk: Desk,
  source: FetchedSource,
  caseKey: string,
  scope: string,
): Promise<Reading> {
  const attempt = async (): Promise<Reading> => {
    const result = await callOut({
      url: fillUrl(source.url, caseKey, scope),
      headers: { accept: 'application/json', ...authorization(desk, source) },
      signal: AbortSignal.timeout(source.timeoutSeconds * SECOND),
      maxBytes: limits.fetchedBytes,
      privateNetworks: desk.privateNetworks,
    });
    return { source, scope, ...interpret(result, source, caseKey, scope) };
  };

  const first = await attempt();
  return 'fault' in first && source.whenMissing === 'surface_to_owner' ? attempt() : first;
}

export function unreachable(cause: string): Fault {
  return { code: 'source_unreachable', detail: `The source could not be read: ${cause}` };
}

function authorization({ secret }: Desk, source: Row.Source): { authorization?: string } {
  const { key, sealedCredential } = source;
  const credential = sealedCredential && unseal(secret, credentialPurpose(key), sealedCredential);
  if (!credential) return {};
  return { authorization: credential.includes(' ') ? credential : `Bearer ${credential}` };
}

function interpret(
  result: CallResult,
  { url }: FetchedSource,
  caseKey: string,
  scope: string,
): { record: NewRecord } | { fault: Fault; timedOut?: boolean } {
  if ('failure' in result) return { fault: unreachable(result.failure), timedOut: result.timedOut };

  const { status, text } = result;
  if (status === 404) {
    return { fault: { code: 'record_missing', detail: 'The source has no such record' } };
  }
  if (status >= 300) {
    const redirect = status < 400 ? ', and no redirect is followed' : '';
    return { fault: unreachable(`it answered ${status}${redirect}`) };
  }

  const record = parseRecord(text);
  if (typeof record === 'string') return { fault: unreachable(record) };

  // An answer need not repeat what its address says, but it may not contradict it.
  const isScopeImplied = record.scope === WHOLE_CASE && url.includes('{scope}');
  if ((record.case ?? caseKey) !== caseKey || (record.scope !== scope && !isScopeImplied)) {
    return { fault: unreachable('it answered about another case or scope') };
  }
  return { record: { ...record, case: caseKey, scope } };
}

function parseRecord(text: string): z.output<typeof answeredRecord> | string {
  try {
    const checked = validate(answeredRecord, parseJson(text));
    if (checked.ok) return checked.value;

    const [first = ''] = checked.errors.map(describeFieldError);
    return `its answer is not a record (${first.slice(0, 200).toWellFormed().replace(/\.$/, '')})`;
  } catch (error) {
    if (!(error instanceof HoldpointError)) throw error;
    return `its answer is ${error.code === 'too_deep' ? 'nested too deep' : 'not JSON'}`;
  }
}

export function credentialPurpose(key: string): string {
  return `source ${key}`;
}
