import type { Context } from '@/lib/core/operation';
import type { Subject } from './estimate';
import type { AccuracyQuery, Basis } from './schema';

export interface SeenSubject extends Subject {
  firstSeenAt: Date;
}

/** Every extractor of every type on this basis, oldest first. */
export async function listSubjects(
  { db }: Context,
  basis: Basis,
  documentType?: string,
): Promise<SeenSubject[]> {
  const seen = await db.extractor.findMany({
    where: { basis, documentType },
    orderBy: { serial: 'asc' },
  });
  return seen.map(({ documentType, name, firstSeenAt }) => ({
    documentType,
    extractor: name,
    firstSeenAt,
  }));
}

/** Of each type, the extractor that was asked for, or else its newest. */
export function chooseSubjects(seen: Subject[], query: AccuracyQuery): Subject[] {
  const asked = seen.filter(
    ({ documentType, extractor }) =>
      documentType === (query.documentType ?? documentType) &&
      extractor === (query.extractor ?? extractor),
  );
  const newest = new Map(asked.map(({ documentType, extractor }) => [documentType, extractor]));
  return [...newest].map(([documentType, extractor]) => ({ documentType, extractor }));
}

export async function findSubjects(ctx: Context, query: AccuracyQuery): Promise<Subject[]> {
  return chooseSubjects(await listSubjects(ctx, query.basis, query.documentType), query);
}
