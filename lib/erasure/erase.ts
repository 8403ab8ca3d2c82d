import { HoldpointError, notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { escapeLike } from '@/lib/db/escape-like';
import { transact } from '@/lib/events/transact';
import { casesMatching } from '@/lib/search/cases-matching';
import { lockDocuments } from './blank-documents';
import { eraseScope, lockForErasure } from './erase-scope';
import { countUnfinished, digestOf, findScope, type Scope } from './find-scope';
import type { ErasurePreview, ErasureRequest, ErasureSubject } from './schema';

const MOST_MENTIONS = 20;

export const previewErasure = operation(
  'data.erase',
  async (ctx, subject: ErasureSubject): Promise<ErasurePreview> => {
    const scope = await findScope(ctx, subject);
    const unfinished = await countUnfinished(ctx, scope);
    const listed = [...scope.cases, ...scope.candidateOn].map(({ id }) => id);
    // A handoff that named a second customer keeps them there.
    const unread = { contains: escapeLike(subject.name), mode: 'insensitive' } as const;
    const mentions = await ctx.db.case.findMany({
      where: {
        OR: [
          await casesMatching(ctx, subject.name),
          { escalations: { some: { handoffs: { some: { unread } } } } },
        ],
        id: { notIn: listed },
      },
      select: { key: true },
      take: MOST_MENTIONS,
    });
    return {
      cases: scope.cases.map(({ key }) => key),
      documents: scope.documentIds.length,
      unfinished,
      candidateOn: scope.candidateOn.map(({ key }) => key),
      mentionedOn: mentions.map(({ key }) => key).sort(),
      seen: digestOf(scope, unfinished),
    };
  },
);

export const erase = operation('data.erase', (ctx, request: ErasureRequest) =>
  transact(ctx, async (tx) => {
    const first = await findScope(tx, request);
    const locked = idsOfCases(first);
    await lockForErasure(tx, locked);

    // Until the cases were locked, they could still gain documents.
    const scope = await findScope(tx, request);
    await lockDocuments(tx, scope.documentIds);
    if (idsOfCases(scope).length + scope.documentIds.length === 0)
      throw notFound(request.kind, request.name);

    const unfinished = await countUnfinished(tx, scope);
    const seen = digestOf(scope, unfinished);
    if ((request.seen ?? seen) !== seen || idsOfCases(scope).some((id) => !locked.includes(id))) {
      throw new HoldpointError(
        'stale_version',
        'What this would erase has changed. Look at it again first.',
      );
    }
    if (!request.endWork && Object.values(unfinished).some(Boolean)) {
      throw new HoldpointError(
        'wrong_state',
        'Work on this is unfinished. Let it finish, or erase with "endWork".',
        { unfinished },
      );
    }
    await requireNoneInFlight(tx, scope);
    return eraseScope(tx, scope, 'request');
  }),
);

function idsOfCases({ cases, candidateOn }: Scope): string[] {
  return [...cases, ...candidateOn].map(({ id }) => id);
}

/** Its readback would find no authorisation. */
async function requireNoneInFlight({ db, now }: Context, { cases }: Scope): Promise<void> {
  const running = await db.operation.findFirst({
    where: {
      caseId: { in: cases.map(({ id }) => id) },
      status: 'authorized',
      readbackDueAt: { gt: now },
    },
  });
  if (!running) return;
  throw new HoldpointError(
    'wrong_state',
    `The operation ${running.key} is under way. Erase once it has been read back, or is overdue.`,
  );
}
