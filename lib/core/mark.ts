import { z } from 'zod';
import { instant, remark } from './fields';

// A person's word that something which reached them need not have. It only feeds the scorecard.

export const marking = z.object({ reason: remark(2000) });
export type Marking = z.output<typeof marking>;

export const mark = z.object({ by: z.string(), at: instant, reason: z.string().nullable() });
export type Mark = z.output<typeof mark>;

export interface MarkColumns {
  markedAt: Date | null;
  markedByName: string | null;
  markReason: string | null;
}

export const unmarked: MarkColumns = { markedAt: null, markedByName: null, markReason: null };

export function markOf(row: MarkColumns): z.input<typeof mark> | null {
  const { markedAt: at, markedByName: by, markReason: reason } = row;
  return at && by ? { by, at, reason } : null;
}
