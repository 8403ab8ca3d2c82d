import { findSubjects } from '@/lib/accuracy/find-subjects';
import { operation } from '@/lib/core/operation';
import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import { countReviewers } from './count-reviewers';
import { measureAgreement } from './measure-agreement';
import { type Place, queryRollups, querySecondReviews, type Rollups } from './query-agreement';
import type { Agreement, AgreementQuery, AgreementReport, SecondReviews } from './schema';
import { worstFirst } from './worst-first';

export const readAgreement = operation(
  'accuracy.read',
  async (ctx, query: AgreementQuery): Promise<AgreementReport> => {
    const subjects = await findSubjects(ctx, { ...query, basis: 'production' });
    const rollups = await queryRollups(ctx, subjects);
    const counts = await querySecondReviews(ctx, subjects);

    const types = subjects.map(({ documentType, extractor }) => {
      const isOwn = (row: Pick<Place, 'documentType'>): boolean =>
        row.documentType === documentType;
      const own = narrow(rollups, isOwn);
      return {
        documentType,
        extractor: extractor || null,
        ...measure(own, WHOLE_DOCUMENT),
        ...addUp(counts.filter(isOwn)),
        fields: [...new Set(own.shapes.map(({ segment }) => segment))]
          .filter((segment) => segment !== WHOLE_DOCUMENT)
          .sort()
          .map((name) => ({ name, ...measure(own, name) }))
          .sort(worstFirst),
      };
    });
    const overall = { ...measure(rollups, WHOLE_DOCUMENT), ...addUp(counts) };
    return { reviewers: await countReviewers(ctx), overall, types };
  },
);

function narrow({ shapes, scores }: Rollups, keep: (place: Place) => boolean): Rollups {
  return { shapes: shapes.filter(keep), scores: scores.filter(keep) };
}

function measure(rollups: Rollups, name: string): Agreement {
  const { shapes, scores } = narrow(rollups, ({ segment }) => segment === name);
  return measureAgreement(shapes, scores);
}

function addUp(counts: SecondReviews[]): SecondReviews {
  const total = (state: keyof SecondReviews): number =>
    counts.reduce((sum, each) => sum + each[state], 0);
  return { pending: total('pending'), disputed: total('disputed'), settled: total('settled') };
}
