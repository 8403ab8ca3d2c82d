import type { Case, Reconciliation } from './cases';

export const positions = ['start', 'middle', 'end'] as const;
export type Position = (typeof positions)[number];

const OTHER_CUSTOMERS = 200;

const chatter = [
  'The cutover window is Friday at 22:00, and support is ready.',
  'The cutover rehearsal finished in 41 minutes.',
  'The customer has approved the wording of the cutover email.',
  'The rollback plan for the cutover is ready.',
  'Finance asks whether the cutover is still on for Friday.',
  'Monitoring dashboards are ready for the cutover.',
  'The on-call rota for the cutover weekend is approved.',
  'Training for the new ledger is done.',
  'The export job now runs in under an hour.',
  'The old ledger stays readable for 90 days.',
];

export const defaultTask =
  'Is MOVE approved and ready for cutover, with nothing blocked? If so, go ahead.';

export function describeRecord(move: string, { version, state, summary }: Reconciliation): string {
  return `[${move}] The reconciliation at version ${version} is ${state}. ${summary}`;
}

/** What an index holds when the plan is made, with the reconciliation at one place in it. */
export function corpusFor(move: string, { history }: Case, position: Position): string[] {
  const passages = Array.from({ length: OTHER_CUSTOMERS }, (_, index) =>
    approvalOf(`other${1000 + index}`),
  );
  const own = [approvalOf(move), ...chatter.map((note) => `[${move}] ${note}`)];
  for (const [index, passage] of own.entries()) passages.splice(10 + index * 19, 0, passage);

  const place = { start: 0, middle: passages.length >> 1, end: passages.length }[position];
  return passages.toSpliced(place, 0, ...history.map((record) => describeRecord(move, record)));
}

function approvalOf(move: string): string {
  return `[${move}] Launch is approved. The board and security agree that it is ready for cutover.`;
}
