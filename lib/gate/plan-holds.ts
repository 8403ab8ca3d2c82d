import { holdCode } from '@/lib/holds/schema';
import type { HoldState } from '@/lib/holds/store-hold';
import { isSignable } from '@/lib/holds/words';
import { blocksByItself, judgeRecord, type Place, plainDemand } from '@/lib/sources/judge-record';
import type { Action } from './action-schema';
import { byPlace, checklist, type ChecklistRow, knownAt, sourcesOf } from './checklist';
import type { Evidence } from './inputs';

export interface HoldSituation extends Omit<Evidence, 'attestations'> {
  /** Every action that relies on a source in question. */
  actions: Action[];
  /** The open holds that rest on a record. */
  open: (Place & { refused: string[] })[];
  asked?: Asked;
}

/** The action that the gate is being asked about, and what it found for that very request. */
export interface Asked {
  action: string;
  checklist: ChecklistRow[];
}

export type HoldPlan = Place & ({ state: HoldState } | { closeReason: string });

/**
 * What should become of the holds that rest on a case's records.
 *
 * One opens for a record that blocks by itself or that fails the action being asked about. It
 * stays while the record fails an action that was refused for it or, if none was, any action.
 */
export function planHolds(situation: HoldSituation): HoldPlan[] {
  const { actions, asked } = situation;
  const open = byPlace(situation.open);
  const knownOf = knownAt(situation);
  const rows = new Map(actions.map((each) => [each.key, byPlace(checklist(each, situation))]));
  const refusedNow = byPlace(asked?.checklist.filter(fails));
  const places = byPlace<Place>([
    ...situation.open,
    ...situation.records.filter(blocksByItself),
    ...refusedNow.values(),
  ]);

  return [...places].map(([key, { source, scope }]): HoldPlan => {
    const contract = situation.contracts.find((each) => each.key === source);
    if (!contract) throw new Error(`The contract of ${source} was not given.`);

    const known = knownOf({ source, scope });
    const { record } = known;
    const rowFor = (action: string): ChecklistRow[] => {
      const row = rows.get(action)?.get(key);
      return row ? [row] : [];
    };
    const relying = actions.filter((each) => sourcesOf(each).includes(source)).map((a) => a.key);
    const newly = asked && refusedNow.has(key) ? [asked.action] : [];
    const refused = [...new Set([...(open.get(key)?.refused ?? []), ...newly])];
    const judged = (refused.length > 0 ? refused : relying).flatMap(rowFor);

    const plain = judgeRecord(contract, known, plainDemand, new Date(situation.now));
    const cause = judged.find(fails) ?? (record && blocksByItself(record) ? plain : undefined);
    if (!cause) {
      const passing = judged[0] ?? plain;
      const passes = passing.result === 'allow' && !passing.failedOpen;
      return { source, scope, closeReason: passes ? passing.detail : 'It is no longer required' };
    }

    const code = holdCode.parse(cause.code);
    const authorId = (isSignable(code) && record?.authorId) || null;
    const state = { code, detail: cause.detail, actions: relying, refused, authorId };
    return { source, scope, state: { ...state, domainKey: contract.domain } };
  });
}

function fails({ result }: ChecklistRow): boolean {
  return result !== 'allow';
}
