import { letterOf } from '@/components/evidence/claim-comparison';
import { listAll } from '@/lib/core/words';
import { positionOf } from '@/lib/evidence/rules/disputes';
import { sidesOf } from '@/lib/evidence/rules/sides';
import type { Conflict, NewRuling } from '@/lib/evidence/schema';
import { printSides } from '@/lib/evidence/words';
import { columnsOf } from './columns';

export interface Choice {
  /** What a draft remembers. A side keeps it as claims join. */
  key: string;
  label: string;
  hint: string;
  stands: NewRuling['stands'];
}

const MOST_LETTERS = 6;

/** One for each side, and one to let them all stand. */
export function choicesFor(conflict: Conflict): Choice[] {
  const columns = columnsOf(conflict).map(({ claim }) => claim);
  // In the order of the columns, so that a side also keeps its number key.
  const inOrder = { ...conflict, claims: [...new Set(columns)] };
  const sides = sidesOf(inOrder).map((side): Choice => {
    const letters = columns.flatMap((claim, index) =>
      side.includes(claim) ? letterOf(index) : [],
    );
    const named =
      letters.length > MOST_LETTERS ? [...letters.slice(0, MOST_LETTERS - 1), 'others'] : letters;
    return {
      key: conflict.flag ? side[0].id : positionOf(side[0]),
      label: `${printSides([side])} stands`,
      hint: `${letters.length > 1 ? 'Claims' : 'Claim'} ${listAll(named)}`,
      stands: [side[0].id],
    };
  });
  const label = sides.length > 2 ? 'All stand' : 'Both stand';
  return [...sides, { key: 'both', label, hint: 'Say when each applies', stands: 'both' }];
}
