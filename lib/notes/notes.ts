import type { z } from 'zod';
import { findCase } from '@/lib/cases/lock-case';
import { newId } from '@/lib/core/ids';
import { actingPerson, operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import { transact, type Transaction } from '@/lib/events/transact';
import type { NewNote, Note, note } from './schema';

export const addNote = operation('notes.write', (ctx, { key, text }: NewNote & { key: string }) =>
  transact(ctx, async (tx) => storeNote(tx, (await findCase(tx, key)).id, { kind: 'note', text })),
);

export const listNotes = operation(
  'notes.read',
  async (ctx, query: PageQuery & { key: string }) => {
    const { id: caseId } = await findCase(ctx, query.key);
    const { toPage, where, ...window } = keyset('createdAt', 'desc', query);
    return toPage(
      await ctx.db.note.findMany({
        ...window,
        where: { ...where, caseId },
        include: { author: true },
      }),
    );
  },
);

export async function storeNote(
  tx: Transaction,
  caseId: string,
  { kind, text }: Pick<Note, 'kind' | 'text'>,
): Promise<z.input<typeof note>> {
  const author = actingPerson(tx);
  const stored = await tx.db.note.create({
    data: { id: newId('note'), caseId, authorId: author.id, kind, text, createdAt: tx.now },
  });
  tx.emit({ type: 'note.added', subjectId: stored.id, caseId, data: { text } });
  return { ...stored, author };
}
