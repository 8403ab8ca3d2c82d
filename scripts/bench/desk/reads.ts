import { ok } from '@/e2e/fixtures/migration';
import type { TestDesk } from '@/e2e/support/desk';
import { count } from '@/lib/core/words';
import { type Cast, castOn, declareGate, gateRequest } from './cast';
import { type Database, withDesk } from './databases';
import { declareTypes, fillDocuments } from './fill-documents';
import { fillEscalations, orderOf } from './fill-escalations';
import { percentile, printHeading, printRatio, sideBySide } from './timing';

const ROUNDS = 100;
const SMALL = 10_000;

type Read = (cast: Cast, round: number) => Promise<unknown>;

const get =
  (path: (round: number) => string): Read =>
  ({ person }, round) =>
    ok(person.get(path(round)));

/** It is put back, so that the next round has to pick again. */
const nextReview =
  (queue: string): Read =>
  async ({ person }) => {
    const { review } = await ok(
      person.post<{ review: { id: string } }>('/reviews/next', { queue }),
    );
    await ok(person.post(`/reviews/${review.id}/release`));
  };

export const reads: Record<string, Read> = {
  'Counts: overview': get(() => '/overview'),
  'Counts: queue tabs': get(() => '/escalations/counts'),
  'Counts: policy gaps': get(() => '/policy-gaps/counts'),
  'List: open escalations': get(() => '/escalations?status=open'),
  'List: finished escalations': get(() => '/escalations?status=resolved,handed_back,withdrawn'),
  'List: documents': get(() => '/documents'),
  'List: documents in review': get(() => '/documents?status=in_review&documentType=invoice-1'),
  'List: wrong values': get(() => '/accuracy/errors?basis=validation&limit=10'),
  'List: activity': get(() => '/activity?case=order-100000x1'),
  'List: holds': get(() => '/holds?status=open'),
  'List: policy gaps': get(() => '/policy-gaps'),
  'Search: a document’s id': get((round) => `/documents?q=inv-${9000 + round}`),
  'Search: a value in a document': get((round) => `/documents?q=inv-no-${9000 + round}`),
  'Search: an order in the queue': get((round) => `/escalations?q=${orderOf(round % 10)}`),
  'Search: a case’s key': get((round) => `/case-keys?q=${orderOf(round % 10)}`),
  'Next review: risk': nextReview('risk'),
  'Next review: sample': nextReview('sample'),
  'Accuracy: production': get(() => '/accuracy'),
  'Accuracy: validation': get(() => '/accuracy?basis=validation'),
  'Gate check': ({ agent }) => ok(agent.post('/gate/check', gateRequest)),
};

async function fill(desk: TestDesk, documents: number): Promise<Cast> {
  const cast = await castOn(desk);
  await fillEscalations(cast, documents / 10);
  await declareGate(cast);
  await declareTypes(cast);
  await fillDocuments(cast, documents);
  // What autovacuum, or the embedded database's own timer, would do within a minute or two.
  await desk.context().db.$executeRaw`VACUUM ANALYZE`;
  await desk.context().db.$executeRaw`CHECKPOINT`;
  return cast;
}

export function measureReads(database: Database): Promise<void> {
  const size = database.isServer ? 1_000_000 : 100_000;
  return withDesk(database, (one) =>
    withDesk(database, async (other) => {
      const [small, large] = [await fill(one, SMALL), await fill(other, size)];
      printHeading(
        `Reads on ${database.name}`,
        'p95, ms',
        count(SMALL, 'document'),
        count(size, 'document'),
        'Ratio',
      );
      for (const [name, read] of Object.entries(reads)) {
        const [before, after] = await sideBySide(
          ROUNDS,
          (round) => read(small, round),
          (round) => read(large, round),
        );
        printRatio(name, percentile(before, 0.95), percentile(after, 0.95), 1.5);
      }
    }),
  );
}
