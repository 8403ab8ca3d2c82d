import type { DocumentSummary, Glimpse } from './schema';

export interface Candidate extends Glimpse {
  /** By a search. */
  isFound: boolean;
  /** Of a table, such as line items. */
  isInRow: boolean;
  /** As its type declares. */
  isMoney: boolean;
  isKey: boolean;
}

const LEADING = 3;

/** What extractors call the sum to pay, the surest first. */
const totals = [
  /^(grand|invoice|receipt)?total(amount)?$/,
  /^(amount|balance|total)(due|payable)$/,
  /^amount$/,
];

/** The values that tell a person what a document is and how much hangs on it. */
export function pickStakes(candidates: Candidate[]): Pick<DocumentSummary, 'amount' | 'leading'> {
  const amount = findTotal(candidates.filter(({ isInRow }) => !isInRow));
  const leading = candidates
    .filter((candidate) => candidate !== amount)
    .toSorted((one, other) => weigh(other) - weigh(one))
    .slice(0, LEADING);
  return { amount: amount ? toGlimpse(amount) : null, leading: leading.map(toGlimpse) };
}

function findTotal(candidates: Candidate[]): Candidate | undefined {
  const plain = (name: string): string => name.toLowerCase().replace(/^.*\.|[\s_:-]/g, '');
  const [named] = totals.flatMap((total) =>
    candidates.filter(({ name }) => total.test(plain(name))),
  );
  // Documents add up towards their end.
  return named ?? candidates.findLast(({ isMoney }) => isMoney);
}

function weigh({ isFound, isKey }: Candidate): number {
  return (isFound ? 2 : 0) + (isKey ? 1 : 0);
}

function toGlimpse({ name, value }: Candidate): Glimpse {
  return { name, value };
}
