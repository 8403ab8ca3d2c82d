import { expect, test } from 'vitest';
import { compareExtractors } from '@/lib/accuracy/compare-extractors';
import { listErrors } from '@/lib/accuracy/list-errors';
import { readAccuracy } from '@/lib/accuracy/read-accuracy';
import { readReliability } from '@/lib/accuracy/read-reliability';
import { readTrend } from '@/lib/accuracy/read-trend';
import type { Context } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import { thresholdChanges } from '@/lib/documents/document-types/schema';
import { setThresholds } from '@/lib/documents/document-types/set-thresholds';
import { readThresholds } from '@/lib/documents/thresholds/read-thresholds';
import { readWatch } from '@/lib/drift/read-watch';
import { transact } from '@/lib/events/transact';
import { listSampling } from '@/lib/sampling/list-sampling';
import { planSampling } from '@/lib/sampling/plan-sampling';
import { setSampling } from '@/lib/sampling/set-sampling';
import { clearQueue } from '@/prisma/demo/accuracy/crew';
import { damageReport } from '@/prisma/demo/accuracy/forms';
import { Population } from '@/prisma/demo/accuracy/population';
import { setUpServerlessDesk } from '../support/serverless-desk';

const desk = setUpServerlessDesk('reads');
const { documentType: name } = damageReport;
const skill = { extractor: 'v1', errorRate: () => 0.2 };

/** The rows of documents, fields and samples that the database itself says that it has read. */
async function rowsRead(ctx: Context, read: (ctx: Context) => Promise<unknown>) {
  return transact(ctx, async (tx) => {
    const count = async () => {
      const [{ rows }] = await tx.db.$queryRaw<[{ rows: number }]>`
        SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int AS rows FROM pg_class
        WHERE relname ~ '^(Document|Field|Sample|Review|LabelError)(_|$)'`;
      return rows;
    };
    const before = await count();
    await read(tx);
    return (await count()) - before;
  });
}

test('no figure is read from the documents themselves', async () => {
  const lead = desk.context({ actor: await desk.person('lead', 'qa_lead') });
  const daysAgo = (days) => ({ ...lead, now: later(lead.now, -days * DAY) });
  const population = new Population('reads');

  await population.send(daysAgo(20), damageReport, skill, 10);
  await clearQueue(daysAgo(19), 'sample', name, (id) => population.verdictsOn(id));
  const changes = ['passenger', 'flight', 'airport', 'damage', 'bag_tag'].map((segment) => ({
    segment,
    confidence: 0.5,
  }));
  await setThresholds(daysAgo(18), {
    name,
    ...thresholdChanges.parse({ extractor: 'v1', changes }),
  });
  await setSampling(daysAgo(18), { name, acceptedRate: 1, reviewRate: 1 });
  await population.send(daysAgo(12), damageReport, skill, 1000);
  await population.send(daysAgo(1), damageReport, skill, 1000);
  await population.sendWithTruth(daysAgo(1), damageReport, skill, 1000);
  await lead.db.$executeRaw`ANALYZE`;

  const reads = {
    trend: (ctx) => readTrend(ctx, { every: 'day' }),
    sampling: (ctx) => listSampling(ctx, { limit: 50 }),
    plan: (ctx) => planSampling(ctx, { documentType: name, measure: 'escape', width: 0.1 }),
    thresholds: (ctx) => readThresholds(ctx, {}),
    // It lists the overdue samples, so it is asked before there are any.
    drift: (ctx) => readWatch({ ...ctx, now: daysAgo(6).now }),
  };
  for (const basis of ['production', 'validation'] as const) {
    reads[`${basis} report`] = (ctx) => readAccuracy(ctx, { basis });
    reads[`${basis} reliability`] = (ctx) => readReliability(ctx, { basis });
    reads[`${basis} extractors`] = (ctx) => compareExtractors(ctx, { basis });
    reads[`${basis} errors`] = (ctx) => listErrors(ctx, { basis, limit: 5 });
  }
  for (const [what, read] of Object.entries(reads)) {
    expect.soft(await rowsRead(lead, read), what).toBeLessThan(100);
  }
  expect(await rowsRead(lead, ({ db }) => db.field.count())).toBeGreaterThan(9000);
});
