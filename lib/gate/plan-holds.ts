import { holdCode } from '@/lib/holds/schema';
import type { HoldState } from '@/lib/holds/store-hold';
import { blocksByItself, judgeRecord, plainDemand } from '@/lib/sources/judge-record';
import { checklist, type ChecklistRow, type Evidence, sourcesOf } from './checklist';
import type { Action } from './schema';

export interface Place {
  source: string;
  scope: string;
}

export interface HoldSituation extends Evidence {
  /** Every action that relies on a source in question. */
  actions: Action[];
  /** The open holds that rest on a record. */
  open: (Place & { refused: string[] })[];
  /** The action that the gate is being asked about, if it is. */
  asked?: string;
}

export type HoldPlan = Place & ({ state: HoldState } | { closeReason: string });

export function placeKey({ source, scope }: Place): string {
  return JSON.stringify([source, scope]);
}

/**
 * What should become of the holds that rest on a case's records.
 *
 * One opens for a record that blocks by itself or that fails the action being asked about. It
 * stays while the record fails an action that was refused for it or, if none was, any action.
 */
export function planHolds(situation: HoldSituation): HoldPlan[] {
  const { actions, asked } = situation;
  const open = byPlace(situation.open);
  const records = byPlace(situation.records);
  const rows = new Map(actions.map((each) => [each.key, byPlace(checklist(each, situation))]));
  const askedRows = asked === undefined ? [] : [...(rows.get(asked)?.values() ?? [])];
  const places = byPlace<Place>([
    ...situation.open,
    ...situation.records.filter(blocksByItself),
    ...askedRows.filter(fails),
  ]);

  return [...places].map(([key, { source, scope }]): HoldPlan => {
    const contract = situation.contracts.find((each) => each.key === source);
    if (!contract) throw new Error(`The contract of ${source} was not given.`);

    const record = records.get(key);
    const rowFor = (action: string): ChecklistRow[] => {
      const row = rows.get(action)?.get(key);
      return row ? [row] : [];
    };
    const relying = actions.filter((each) => sourcesOf(each).includes(source)).map((a) => a.key);
    const isRefusedNow = asked !== undefined && rowFor(asked).some(fails);
    const refused = [
      ...new Set([...(open.get(key)?.refused ?? []), ...(isRefusedNow ? [asked] : [])]),
    ];
    const judged = (refused.length > 0 ? refused : relying).flatMap(rowFor);

    const plain = judgeRecord(contract, record, plainDemand, new Date(situation.now));
    const cause = judged.find(fails) ?? (record && blocksByItself(record) ? plain : undefined);
    if (!cause) {
      const passing = judged[0] ?? plain;
      const passes = passing.result === 'allow' && !passing.failedOpen;
      return { source, scope, closeReason: passes ? passing.detail : 'It is no longer required' };
    }

    const { code, detail } = cause;
    const state = { detail, domainKey: contract.domain, actions: relying, refused };
    return { source, scope, state: { ...state, code: holdCode.parse(code) } };
  });
}

function fails({ result }: ChecklistRow): boolean {
  return result !== 'allow';
}

function byPlace<Item extends Place>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [placeKey(item), item]));
}
