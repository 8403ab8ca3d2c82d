import { groupBy } from '@/lib/core/group-by';
import { operation } from '@/lib/core/operation';
import { reportType } from './build-report';
import { listSubjects } from './find-subjects';
import { gatherEvidence, windowOf } from './gather-evidence';
import { type ComparisonQuery, MAX_EXTRACTORS_COMPARED } from './schema';

export const compareExtractors = operation(
  'accuracy.read',
  async (ctx, { basis, documentType }: ComparisonQuery) => {
    const seen = await listSubjects(ctx, basis, documentType);
    const newest = groupBy(seen, (subject) => subject.documentType).flatMap((own) =>
      own.toReversed().slice(0, MAX_EXTRACTORS_COMPARED),
    );
    const evidence = await gatherEvidence(ctx, basis, newest);

    const types = groupBy(evidence, (subject) => subject.documentType).map((own) => ({
      documentType: own[0].documentType,
      extractors: own.map((each) => ({
        ...reportType(basis, each),
        firstSeenAt: each.firstSeenAt,
      })),
    }));
    types.sort((one, other) => one.documentType.localeCompare(other.documentType, 'en'));
    return { basis, window: windowOf(ctx, basis), types };
  },
);
