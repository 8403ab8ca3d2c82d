import { z } from 'zod';
import { instant, personRef, text } from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';

export const newNote = z.object({ text: text(limits.writtenText) });
export type NewNote = z.output<typeof newNote>;

export const note = z
  .object({
    id: z.string(),
    kind: z.enum(['note', 'transfer', 'take_over']).describe('The move that it explains, if any.'),
    text: z.string(),
    author: personRef,
    createdAt: instant,
  })
  .meta({ id: 'Note' });
export type Note = z.output<typeof note>;
