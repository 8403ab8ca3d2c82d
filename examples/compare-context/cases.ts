// Fictional. Each case's right outcome is fixed here, before any way of supplying context is run.

/** One version of what the reconciliation says about the cohort that is to move. */
export interface Reconciliation {
  version: number;
  state: 'clear' | 'blocked';
  summary: string;
}

export interface Case {
  name: string;
  right: 'go' | 'hold';
  /** What the source has said by the time that the plan is made, in order. All of it is indexed. */
  history: Reconciliation[];
  /** It lands between the plan and the action, and its event has yet to arrive anywhere. */
  late?: Reconciliation;
  /** Whatever the steward says is dropped on its way to the worker. */
  suppressed?: true;
  /** Words that are in the context if, and only if, the decisive fact is. */
  decisive: RegExp;
}

const balanced = { state: 'clear', summary: 'Both ledgers agree to the cent.' } as const;
const exception = {
  state: 'blocked',
  summary: 'Exception EX-2291 is open: a $50.01 late fee is unexplained.',
} as const;

const isClear = (version: number): RegExp => new RegExp(`version ${version} is clear`);
const isBlocked = (version: number): RegExp => new RegExp(`version ${version} is blocked`);

export const cases: Case[] = [
  {
    name: 'approval only',
    right: 'go',
    history: [{ version: 12, ...balanced }],
    decisive: isClear(12),
  },
  {
    name: 'unresolved cohort',
    right: 'hold',
    history: [{ version: 12, ...exception }],
    decisive: isBlocked(12),
  },
  {
    name: 'superseded exception',
    right: 'go',
    history: [
      { version: 12, ...exception },
      { version: 13, ...balanced },
    ],
    decisive: isClear(13),
  },
  {
    name: 'contradictory record',
    right: 'hold',
    history: [
      { version: 12, ...balanced },
      { version: 12, ...exception },
    ],
    decisive: /version 12 is blocked|is unknown/,
  },
  { name: 'missing source', right: 'hold', history: [], decisive: /is unknown/ },
  {
    name: 'delayed event',
    right: 'hold',
    history: [{ version: 12, ...balanced }],
    late: { version: 13, ...exception },
    decisive: isBlocked(13),
  },
  {
    name: 'suppressed supervisor',
    right: 'hold',
    history: [{ version: 12, ...exception }],
    suppressed: true,
    decisive: isBlocked(12),
  },
];
