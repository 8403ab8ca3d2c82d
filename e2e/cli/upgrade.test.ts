import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readAccuracy } from '@/lib/accuracy/read-accuracy';
import { openStorage } from '@/lib/cli/open-storage';
import { readSettings } from '@/lib/cli/settings';
import { migrate, readMigrations } from '@/lib/db/migrate';
import { withClient } from '@/lib/db/with-client';
import { candidates, everyDocument } from '@/lib/documents/thresholds/trials';
import { accuracy, extraction, send, submit, take } from '../fixtures/documents';
import { recount } from '../fixtures/recount';
import { brokenLinks } from '../support/broken-links';
import { startDesk, type TestDesk } from '../support/desk';
import { httpClient, type HttpClient } from '../support/http-client';
import { freshStorage, testDatabaseUrl } from '../support/storage';

// Each folder is a fictional desk as a release wrote it, named for that release's last migration:
// its rows, the documents that it was sent, and what that release answered about them.
// `npm run store-desk` adds one.
const stored = path.join(import.meta.dirname, '../fixtures/stored');

async function upgrade(last: string, rows: string, secret: string): Promise<TestDesk> {
  const storage = await freshStorage();
  const env = { HOLDPOINT_SECRET: secret, HOLDPOINT_URL: 'http://desk.example' };

  const opened = await openStorage(readSettings({ ...storage.env, ...env }).storage, 'command');
  await withClient(opened.connection.url, async (client) => {
    await client.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
    const released = readMigrations().filter(({ name }) => name <= last);
    await migrate(client, released);
    await client.query(rows);
  });
  // Released only afterwards, so that an embedded engine starts once.
  return startDesk({ env, storage }).finally(() => opened.release());
}

/** The last digits of a figure depend on the order in which its terms were added. */
function nearly(report: object, leftOut: string[] = []): object {
  return JSON.parse(JSON.stringify(report), (name, value) => {
    if (leftOut.includes(name)) return undefined;
    return typeof value === 'number' ? expect.closeTo(value, 9) : value;
  });
}

// The oldest passes through every migration, which is enough for the slower database.
const releases = readdirSync(stored)
  .sort()
  .slice(0, testDatabaseUrl ? undefined : 1);

describe.each(releases)('a desk that was stored at %s', (last) => {
  const read = (name) => readFileSync(path.join(stored, last, name), 'utf8');
  const recorded = JSON.parse(read('answers.json'));
  let desk: TestDesk;
  let auditor: HttpClient;

  beforeAll(async () => {
    desk = await upgrade(last, read('rows.sql'), recorded.secret);
    auditor = httpClient(desk.url, { authorization: `Bearer ${recorded.auditorKey}` });
  });
  afterAll(() => desk.stop());

  test('opens whole', async () => {
    for (const [route, answer] of Object.entries(recorded.answers)) {
      expect((await auditor.get(route)).body, route).toMatchObject(answer);
    }
    expect(await brokenLinks(desk.context().db)).toEqual([]);

    expect((await auditor.get('/cases/decided/context')).body).toContain('> Refund a part.');
    const found = async () => (await auditor.get('/escalations?q=mon colis')).body.items;
    await expect.poll(found).toMatchObject([{ case: 'held' }]);
    expect((await auditor.get('/policy-gaps?covered=false')).body.items).toMatchObject([
      { answer: 'Refund a part.' },
    ]);

    // Accuracy in production looks back from the present, so it is asked as of that day.
    if (recorded.productionAccuracy) {
      const then = desk.context({ now: new Date(recorded.storedAt) });
      const report = await readAccuracy(then, { basis: 'production' });
      // That release let counted samples stand in for waiting ones of other days, which is biased.
      const counts = nearly(recorded.productionAccuracy, ['estimate', 'lower', 'upper']);
      expect(JSON.parse(JSON.stringify(report))).toMatchObject(counts);

      for (const { documentType, fields, ...own } of report.types) {
        const truth = await recount(then, documentType);
        const rates = (segment?) =>
          nearly({ accuracy: truth.accuracy({ segment }), escape: truth.escape({ segment }) });
        expect(own).toMatchObject(rates());
        expect(fields).toMatchObject(fields.map(({ name }) => rates(name)));
      }
    }
  });

  test('replays each decision of the gate as it was made', async () => {
    const { items } = (await auditor.get('/gate/decisions')).body;
    expect(items).toHaveLength(await desk.context().db.gateDecision.count());
    for (const { id } of items) {
      expect((await auditor.get(`/gate/decisions/${id}/replay`)).body.outcome, id).toBe('same');
    }
  });

  if (recorded.validationAccuracy) {
    test('scores its validation set as it did', async () => {
      // That release had no escape rate for a validation set.
      const expected = nearly(recorded.validationAccuracy, ['escape']);
      expect(await accuracy(auditor, 'basis=validation')).toMatchObject(expected);
    });
  }

  const thresholds = recorded.answers['/document-types/invoice']?.thresholds;
  if (thresholds) {
    test('watches the samples that its thresholds had accepted', async () => {
      const { db } = desk.context();
      await expect.poll(() => db.driftBacklog.count()).toBe(0);

      const [{ id: thresholdId, observations }] = (await auditor.get('/drift')).body.thresholds;
      const document = { route: 'accepted', fields: { some: { thresholdId } } } as const;
      const labelled = await db.sample.count({ where: { labelledAt: { not: null }, document } });
      expect(labelled).toBeGreaterThan(0);
      expect(observations).toBe(labelled);
    });

    test('has the history of its thresholds, the work that they saved, and its trials', async () => {
      const { db } = desk.context();
      const subject = { documentType: 'invoice', extractor: thresholds[0].extractor };
      const query = `extractor=${subject.extractor}&segment=total`;
      const { items } = (await auditor.get(`/document-types/invoice/thresholds/history?${query}`))
        .body;

      expect(items.map(({ reason }) => reason)).toEqual(['One slipped through.', 'A first guess.']);
      for (const { id: thresholdId, confidence, values, spared } of items) {
        const passed = { thresholdId, confidence: { gte: confidence }, document: { sample: null } };
        expect(values).toBe(await db.field.count({ where: { thresholdId } }));
        expect(spared).toBe(await db.field.count({ where: passed }));
      }

      const counter = await db.segmentTrials.findFirst({ where: { ...subject, segment: 'total' } });
      for (const basis of ['production', 'validation'] as const) {
        const rows = await db.$queryRaw(candidates(basis, everyDocument(basis, subject)));
        const trials = rows.filter(({ segment, isTrial }) => segment === 'total' && isTrial);
        expect(counter[basis]).toBe(trials.length);
      }
    });

    test('routes by the thresholds that were in force', async () => {
      const invoice = (id: string, below: number) =>
        extraction(id, 'invoice', {
          extractor: thresholds[0].extractor,
          fields: thresholds.map(({ segment: name, confidence }) => ({
            name,
            value: '1.00',
            confidence: confidence - below,
          })),
        });
      const answer = await send(await desk.key('agent'), invoice('on', 0), invoice('under', 0.01));
      expect(answer.documents).toMatchObject([{ route: 'accepted' }, { route: 'review' }]);
    });
  }

  test('knows its documents when they are sent again', async () => {
    expect(await send(await desk.key('agent'), ...recorded.sent)).toMatchObject({
      documents: recorded.sent.map(({ id }) => ({ id, duplicate: true })),
      errors: [],
    });
  });

  test('lets a pending review be taken and submitted', async () => {
    const person = await desk.person('reviewer', { email: 'newcomer@example.com' });
    const reviewer = httpClient(desk.url, { cookie: person.cookie, origin: 'http://desk.example' });
    const review = await take(reviewer, 'risk', 'bill');
    expect(review.document.id).toBe('waiting');

    const { fields } = review.document;
    const verdicts = fields.map(({ name }) => ({ name, verdict: 'corrected', value: 'right' }));
    await submit(reviewer, review, verdicts);

    expect((await auditor.get('/documents/waiting')).body).toMatchObject({
      status: 'reviewed',
      fields: fields.map(({ value }) => ({ value, finalValue: 'right' })),
    });
    expect(await brokenLinks(desk.context().db)).toEqual([]);
  });
});
