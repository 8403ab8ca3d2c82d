import type { Context } from '@/lib/core/operation';
import { inForce } from '@/lib/documents/document-types/read-rules';
import { windowStart } from '@/lib/documents/periods';
import { countThresholds } from '@/lib/documents/thresholds/count-thresholds';
import type { TypeEvidence } from './build-report';
import type { Evidence, Subject } from './estimate';
import { querySkipped } from './query-skipped';
import { queryArrivals, queryLabels, type Slice } from './query-tallies';
import type { Basis } from './schema';

export function windowOf({ now }: Context, basis: Basis): { from: Date; to: Date } | null {
  return basis === 'production' ? { from: windowStart(now), to: now } : null;
}

export async function queryEvidence(
  ctx: Context,
  basis: Basis,
  subject: Subject,
  slice?: Slice,
): Promise<Evidence> {
  return {
    labels: await queryLabels(ctx, basis, subject, slice),
    arrivals: basis === 'production' ? await queryArrivals(ctx, subject, slice) : [],
  };
}

/** All that a report needs. Subjects with nothing in the window are left out. */
export async function gatherEvidence<Given extends Subject>(
  ctx: Context,
  basis: Basis,
  subjects: Given[],
  slice?: Slice,
): Promise<(Given & TypeEvidence)[]> {
  const skipped = basis === 'production' ? await querySkipped(ctx) : [];
  const certified = basis === 'validation' ? await findCertifiedByValidation(ctx) : [];
  const thresholdsOf = await countThresholds(ctx);

  const gathered = [];
  for (const subject of subjects) {
    const evidence = await queryEvidence(ctx, basis, subject, slice);
    if (evidence.labels.length + evidence.arrivals.length === 0) continue;

    const isOwn = ({ documentType, extractor }: Subject): boolean =>
      documentType === subject.documentType && extractor === subject.extractor;
    gathered.push({
      ...subject,
      ...evidence,
      skipped: skipped.filter(isOwn),
      thresholds: thresholdsOf(subject),
      hasCertified: certified.some(isOwn),
    });
  }
  return gathered;
}

function findCertifiedByValidation({ db }: Context): Promise<Subject[]> {
  return db.threshold.findMany({
    where: { ...inForce, attempt: { basis: 'validation' } },
    select: { documentType: true, extractor: true },
  });
}
