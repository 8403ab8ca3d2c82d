import {
  type Demand,
  judgeRecord,
  type Known,
  type Place,
  type RecordFacts,
  type Verdict,
} from '@/lib/sources/judge-record';
import { WHOLE_CASE } from '@/lib/sources/record-schema';
import type { ActionPolicy } from './action-schema';
import type { Evidence } from './inputs';

export interface ChecklistRow extends Omit<Verdict, 'code'>, Place {
  code: Verdict['code'] | 'no_scopes';
  /** The receipt that lets it pass. */
  receiptId?: string;
}

type Requirements = Pick<ActionPolicy, 'requires'>;

/** As much of a record as decides which scopes are required. */
export type Listing = Pick<RecordFacts, 'source' | 'scope' | 'listedScopes'>;

export function placeKey({ source, scope }: Place): string {
  return JSON.stringify([source, scope]);
}

export function byPlace<Item extends Place>(items: Item[] = []): Map<string, Item> {
  return new Map(items.map((item) => [placeKey(item), item]));
}

/** The sources that an action relies on, each list of scopes before the source that it is for. */
export function sourcesOf({ requires }: Requirements): string[] {
  const keys = requires.flatMap(({ source, scopesFrom }) => [scopesFrom ?? source, source]);
  return [...new Set(keys)];
}

/**
 * Scopes come from protected records alone. A request has no way to leave one out. Any reader can
 * make the server fetch a scope, so a fetched scope never takes the place of the whole case.
 */
export function requiredPlaces(
  policy: Requirements,
  records: Listing[],
  fetched: string[],
): Place[] {
  return sourcesOf(policy).flatMap((source) => {
    const scopesFrom = policy.requires.find((each) => each.source === source)?.scopesFrom;
    const held = records.filter((record) => record.source === source).map(({ scope }) => scope);
    const listed = records
      .filter((record) => record.source === scopesFrom && record.scope === WHOLE_CASE)
      .flatMap(({ listedScopes }) => listedScopes ?? []);
    const needsWholeCase =
      isList(source, policy) || (!scopesFrom && (held.length === 0 || fetched.includes(source)));
    const scopes = new Set([...(needsWholeCase ? [WHOLE_CASE] : []), ...listed, ...held]);
    return [...scopes].map((scope) => ({ source, scope }));
  });
}

export function knownAt(evidence: Evidence): (place: Place) => Known {
  const records = byPlace(evidence.records);
  const failures = byPlace(evidence.failures);
  const attestations = byPlace(evidence.attestations);
  return (place) => {
    const key = placeKey(place);
    return {
      record: records.get(key),
      failure: failures.get(key),
      attestation: attestations.get(key),
    };
  };
}

/** A row for each source and scope that an action requires. */
export function checklist(policy: ActionPolicy, evidence: Evidence): ChecklistRow[] {
  const knownOf = knownAt(evidence);
  const now = new Date(evidence.now);
  const fetched = evidence.contracts.filter((each) => each.fetched).map(({ key }) => key);

  return requiredPlaces(policy, evidence.records, fetched).map((place): ChecklistRow => {
    const { source, scope } = place;
    const contract = evidence.contracts.find(({ key }) => key === source);
    if (!contract) throw new Error(`The gate was not given the contract of ${source}.`);

    const known = knownOf(place);
    const demand: Demand = {
      receipt: policy.requires.some((each) => each.source === source && each.receipt),
      mayFailOpen: !policy.irreversible && !isList(source, policy),
    };
    const verdict = judgeRecord(contract, known, demand, now);
    if (verdict.result !== 'allow' || verdict.failedOpen) return { ...verdict, ...place };

    const record = verdict.code === 'record_attested' ? undefined : known.record;
    if (isList(source, policy) && scope === WHOLE_CASE && !record?.listedScopes?.length) {
      const detail = record
        ? `Version ${record.version} has no list of names in content.scopes`
        : 'An attestation cannot stand in for a list of scopes';
      return { result: 'unknown', code: 'no_scopes', detail, ...place };
    }
    return { ...verdict, ...place, ...(record?.receiptId && { receiptId: record.receiptId }) };
  });
}

function isList(source: string, { requires }: Requirements): boolean {
  return requires.some(({ scopesFrom }) => scopesFrom === source);
}
