import {
  type Contract,
  type Demand,
  judgeRecord,
  type RecordFacts,
  type Verdict,
} from '@/lib/sources/judge-record';
import { WHOLE_CASE } from '@/lib/sources/schema';
import type { ActionPolicy } from './schema';

export interface ChecklistRow extends Omit<Verdict, 'code'> {
  code: Verdict['code'] | 'no_scopes';
  source: string;
  scope: string;
  /** The receipt that lets it pass. */
  receiptId?: string;
}

export interface Evidence {
  now: string;
  contracts: Contract[];
  records: RecordFacts[];
}

/** The sources that an action relies on, each list of scopes before the source that it is for. */
export function sourcesOf({ requires }: ActionPolicy): string[] {
  const keys = requires.flatMap(({ source, scopesFrom }) => [scopesFrom ?? source, source]);
  return [...new Set(keys)];
}

/** A row for each source and scope that an action requires. */
export function checklist(policy: ActionPolicy, evidence: Evidence): ChecklistRow[] {
  return sourcesOf(policy).flatMap((source) => rowsFor(source, policy, evidence));
}

function rowsFor(source: string, policy: ActionPolicy, evidence: Evidence): ChecklistRow[] {
  const contract = evidence.contracts.find(({ key }) => key === source);
  if (!contract) throw new Error(`The gate was not given the contract of ${source}.`);

  const required = policy.requires.find((each) => each.source === source);
  const isList = policy.requires.some(({ scopesFrom }) => scopesFrom === source);
  const demand: Demand = {
    receipt: required?.receipt ?? false,
    mayFailOpen: !policy.irreversible && !isList,
  };

  // Scopes come from protected records alone. A request has no way to leave one out.
  const held = recordsOf(source, evidence);
  const list = required?.scopesFrom && recordsOf(required.scopesFrom, evidence).get(WHOLE_CASE);
  const listed = list ? (list.listedScopes ?? []) : [];
  const needsWholeCase = isList || (!required?.scopesFrom && held.size === 0);
  const scopes = new Set([...(needsWholeCase ? [WHOLE_CASE] : []), ...listed, ...held.keys()]);

  return [...scopes].map((scope): ChecklistRow => {
    const record = held.get(scope);
    const verdict = judgeRecord(contract, record, demand, new Date(evidence.now));
    if (verdict.result !== 'allow' || !record) return { ...verdict, source, scope };

    if (isList && scope === WHOLE_CASE && !record.listedScopes?.length) {
      const detail = `Version ${record.version} has no list of names in content.scopes`;
      return { result: 'unknown', code: 'no_scopes', detail, source, scope };
    }
    const receiptId = verdict.code === 'record_signed' ? record.receiptId : null;
    return { ...verdict, source, scope, ...(receiptId && { receiptId }) };
  });
}

function recordsOf(source: string, { records }: Evidence): Map<string, RecordFacts> {
  const own = records.filter((record) => record.source === source);
  return new Map(own.map((record) => [record.scope, record]));
}
