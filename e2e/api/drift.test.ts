import { beforeAll, describe, expect, test } from 'vitest';
import { DAY, later, MINUTE } from '@/lib/core/time';
import { readWatch } from '@/lib/drift/read-watch';
import type { Alarm, Watch } from '@/lib/drift/schema';
import { transact } from '@/lib/events/transact';
import { submitReview } from '@/lib/reviews/submit-review';
import { watch } from '@/lib/stats/cusum';
import { accuracy, allCorrect, ask, extraction, send } from '../fixtures/documents';
import { reviewTwice, submit, take, wrongTotal } from '../fixtures/documents';
import { type WatchedType, watchedType, WRONG_TO_ALARM } from '../fixtures/drift';
import { thresholdsOf } from '../fixtures/thresholds';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let lead: TestPerson;
beforeAll(async () => {
  agent = await desk.key('agent');
  lead = await desk.person('qa_lead', { name: 'Lena Ortiz' });
});

const reason = 'A new layout.';
const dateOnly = { fields: [{ name: 'date', value: '2026-03-01', confidence: 0.9 }] };

/** Each reading is a minute after the last, starting yesterday. */
function ticking(): () => Date {
  let now = later(new Date(), -DAY);
  return () => (now = later(now, MINUTE));
}

async function stateOf(id: string): Promise<Watch['thresholds'][number] | undefined> {
  return (await lead.get<Watch>('/drift')).body.thresholds.find((each) => each.id === id);
}

function after(...wrongs: boolean[]): object {
  return { observations: wrongs.length, score: expect.closeTo(watch(wrongs, 0.02).score, 9) };
}

async function alarmOf({ total }: WatchedType, query = ''): Promise<Alarm> {
  return (await lead.get<Alarm>(`/drift/alarms/${total}?${query}`)).body;
}

async function listed({ total }: WatchedType, query = ''): Promise<string[]> {
  const ids = [];
  for (let cursor = ''; cursor !== null;) {
    const path = `/drift/alarms/${total}/documents?limit=2&${query}&cursor=${cursor}`;
    const { body } = await lead.get(path);
    ids.push(...body.items.map(({ id }) => id));
    cursor = body.nextCursor;
  }
  return ids.sort();
}

async function recall({ total }: WatchedType, more = {}) {
  return (await lead.post(`/drift/alarms/${total}/recall`, { reason, ...more })).body;
}

async function events(reader: TestKey | TestPerson, type: string, subject: string) {
  return (await reader.get(`/events?type=${type}&subject=${subject}`)).body.items;
}

describe('the watch', () => {
  test('takes each accepted sample once, for the segments that it has', async () => {
    const type = await watchedType(desk, lead, 'watched');
    await type.label(wrongTotal);
    await type.label([{ name: 'total', verdict: 'unreadable' }, allCorrect[1]]);
    await type.label([allCorrect[1]], dateOnly);
    await type.label([allCorrect[1], { name: 'total', verdict: 'missed', value: '1' }], dateOnly);
    await type.label(wrongTotal, { flags: ['ambiguous'] });
    await type.label(wrongTotal, { extractor: 'another' });

    expect(await stateOf(type.total)).toMatchObject(after(true, true, true));
    expect(await stateOf(type.date)).toMatchObject(after(false, false, false, false));
  });

  test('leaves out a sample that was rejected without verdicts', async () => {
    const type = await watchedType(desk, lead, 'rejected');
    for (let n = 0; n < WRONG_TO_ALARM; n += 1) {
      await type.send(1, 'samples');
      const { id } = await take(lead, 'sample', type.name);
      expect((await lead.post(`/reviews/${id}/reject`, { reason })).status).toBe(200);
    }
    await type.label(wrongTotal);

    expect(await stateOf(type.total)).toMatchObject(after(true));
    expect(await stateOf(type.date)).toMatchObject(after(false));
  });

  test('follows a label that is amended, undone or scored again', async () => {
    const type = await watchedType(desk, lead, 'altered');
    const first = await type.label(allCorrect);
    await type.label(allCorrect);
    const last = await type.label([{ ...wrongTotal[0], value: '9.0' }, allCorrect[1]]);

    const reopened = await lead.post(`/reviews/${last.reviewId}/undo`);
    expect(await stateOf(type.total)).toMatchObject(after(false, false));
    await submit(lead, reopened.body, reopened.body.suggested);
    await lead.post(`/documents/${first.id}/amend`, { reason, fields: wrongTotal });
    expect(await stateOf(type.total)).toMatchObject(after(true, false, true));

    await lead.put('/document-types/altered', { fields: [{ segment: 'total', kind: 'money' }] });
    await expect.poll(() => stateOf(type.total)).toMatchObject(after(true, false, false));
  });

  test('waits for a second review, and for the settlement of a dispute', async () => {
    const type = await watchedType(desk, lead, 'twice');
    const [ana, ben] = [await desk.person('reviewer'), await desk.person('reviewer')];
    const review = async (person: TestPerson, fields: typeof allCorrect) =>
      submit(person, await take(person, 'sample', type.name), fields);
    await reviewTwice(desk, type.name);

    await type.send(1, 'samples');
    await review(ana, wrongTotal);
    expect(await stateOf(type.total)).toMatchObject(after());
    await review(ben, wrongTotal);
    expect(await stateOf(type.total)).toMatchObject(after(true));

    await type.send(1, 'samples');
    await review(ana, wrongTotal);
    await review(ben, allCorrect);
    expect(await stateOf(type.total)).toMatchObject(after(true));
    await submit(lead, await take(lead, 'dispute', type.name), allCorrect);
    expect(await stateOf(type.total)).toMatchObject(after(true, false));
  });

  test('starts again with a new threshold, which ignores what the old one let through', async () => {
    const type = await watchedType(desk, lead, 'replaced');
    await type.label(wrongTotal);
    await type.send(1, 'samples');
    const changes = [{ segment: 'total', confidence: 0.85 }];
    await lead.post('/document-types/replaced/thresholds', { changes });
    await submit(lead, await take(lead, 'sample', type.name), wrongTotal);

    const { thresholds } = (await lead.get<Watch>('/drift')).body;
    expect(thresholds.filter(({ documentType }) => documentType === type.name)).toMatchObject([
      { segment: 'date', observations: 2 },
      { segment: 'total', observations: 0, score: 0 },
    ]);
  });

  test('warns of overdue accepted samples until the team has kept up for a week', async () => {
    let now = later(new Date(), -30 * DAY);
    const type = await watchedType(desk, lead, 'neglected', () => now);
    const stateIn = async (days: number) => {
      now = later(now, days * DAY);
      const { thresholds } = await readWatch(desk.context({ now }));
      return thresholds.find(({ id }) => id === type.total);
    };
    await type.send(2, 'samples');
    await type.send(1, 'samples', { flags: ['ambiguous'] });

    expect(await stateIn(6)).toMatchObject({ overdue: 0, unwatched: false });
    expect(await stateIn(2)).toMatchObject({ overdue: 2, unwatched: true });
    expect(await stateIn(10)).toMatchObject({ overdue: 2, unwatched: true });
    await type.label(allCorrect);
    expect(await stateIn(0)).toMatchObject({ overdue: 2, unwatched: false });
  });

  test('takes a sample that is still disputed after a week as overdue', async () => {
    const type = await watchedType(desk, lead, 'unsettled');
    const stateIn = async (days: number) => {
      const { thresholds } = await readWatch(desk.context({ now: later(new Date(), days * DAY) }));
      return thresholds.find(({ id }) => id === type.total);
    };
    await reviewTwice(desk, type.name);
    await type.send(1, 'samples');
    for (const fields of [wrongTotal, allCorrect]) {
      const person = await desk.person('reviewer');
      await submit(person, await take(person, 'sample', type.name), fields);
    }

    expect(await stateIn(6)).toMatchObject({ overdue: 0, unwatched: false });
    expect(await stateIn(8)).toMatchObject({ overdue: 1, unwatched: true });
    await submit(lead, await take(lead, 'dispute', type.name), allCorrect);
    expect(await stateIn(8)).toMatchObject({ overdue: 0, unwatched: false });
  });
});

describe('an alarm', () => {
  let type: WatchedType;
  let early: string[];
  let late: string[];
  let wrong: string[];
  let pending: string;

  beforeAll(async () => {
    type = await watchedType(desk, lead, 'receipt', ticking());
    early = await type.send(2, 'others');
    await type.label(allCorrect);
    late = await type.send(3, 'others');
    await type.send(1, 'others', dateOnly);
    wrong = [];
    for (let n = 1; n < WRONG_TO_ALARM; n += 1) wrong.push((await type.label(wrongTotal)).id);
    const both = await type.send(2, 'samples');
    const { document } = await submit(lead, await take(lead, 'sample', type.name), wrongTotal);
    wrong.push(document.id);
    pending = both.find((id) => id !== document.id);
  });

  test('suspends its threshold alone, and tells the QA leads in the name of the desk', async () => {
    const sent = [extraction('next', 'receipt'), extraction('no-total', 'receipt', dateOnly)];
    await desk
      .context()
      .db.documentType.update({ where: { name: 'receipt' }, data: { sampleFloor: 0 } });
    expect((await send(agent, ...sent)).documents).toMatchObject([
      { route: 'review', reasons: [{ code: 'no_threshold', suspended: true, fields: ['total'] }] },
      { route: 'accepted' },
    ]);
    await submit(lead, await take(lead, 'risk', 'receipt'));

    expect(await events(lead, 'drift', type.total)).toMatchObject([
      {
        actor: { kind: 'system' },
        summary:
          'Holdpoint suspended the threshold of receipt / total for drift: 5 of the last 5 accepted samples were wrong',
      },
    ]);
    expect(await events(agent, 'drift', type.total)).toEqual([]);
    expect((await lead.get('/overview')).body.alarms).toEqual({ open: 1 });
    expect((await lead.get('/drift')).body.alarms).toMatchObject([{ id: type.total }]);
  });

  test('shows its cause, and what was let through since the likely change', async () => {
    const alarm = await alarmOf(type);
    expect(alarm).toMatchObject({
      status: 'open',
      suspended: true,
      observations: 6,
      run: { observations: 5, wrong: 5, omissions: 0 },
      likelyChangeAt: (await lead.get('/documents/receipt-3')).body.receivedAt,
      unchecked: { documents: 3, more: false, samples: 1 },
      wrongSamples: wrong
        .toReversed()
        .map((id) => ({ id, values: [{ value: '9.00', correction: '8.00' }] })),
    });
    const { scores } = watch([false, true, true, true, true, true], 0.02);
    expect(alarm.points).toMatchObject(scores.map((s) => ({ score: expect.closeTo(s, 9) })));

    expect(await listed(type)).toEqual(late);
    expect(await listed(type, 'since=activation')).toEqual([...early, ...late]);
    expect((await alarmOf(type, 'since=activation')).unchecked.documents).toBe(5);
  });

  test('stays when a label that raised it is amended', async () => {
    await lead.post(`/documents/${wrong[0]}/amend`, { reason, fields: allCorrect });
    const alarm = await alarmOf(type);
    expect(alarm).toMatchObject({ suspended: true, run: { wrong: 5 } });
    expect(alarm.wrongSamples.at(-1)).toMatchObject({ id: wrong[0], values: [] });
  });

  test('recalls chosen documents once, and says nothing of a sample that is named', async () => {
    const documents = [early[0], pending, 'unknown'];
    const notListed = [pending, 'unknown'];
    expect(await recall(type, { documents })).toEqual({ recalled: 1, more: false, notListed });
    expect(await recall(type, { documents })).toMatchObject({ recalled: 0, notListed: documents });

    expect((await agent.get(`/documents/${early[0]}`)).body).toMatchObject({
      status: 'in_review',
      route: 'accepted',
      recall: { by: { name: 'Lena Ortiz' }, reason, segment: 'total' },
      suspendedSegments: ['total'],
      fields: [{ finalValue: null }, { finalValue: null }],
    });
    expect((await agent.get(`/documents/${early[0]}/history`)).body.entries).toMatchObject([
      { type: 'received' },
      { type: 'recalled', reason },
    ]);
    expect(await alarmOf(type)).toMatchObject({ status: 'open', recalled: 1, inReview: 1 });
  });

  test('recalls the rest and closes, while a recalled sample stays blind', async () => {
    const seenOf = async (id: string) => [
      (await lead.get(`/documents/${id}`)).body,
      (await lead.get(`/documents/${id}/history`)).body,
    ];
    const before = await seenOf(pending);
    const { recent } = await thresholdsOf(lead, type.name);
    expect(await recall(type)).toEqual({ recalled: 3, more: false, notListed: [] });
    expect((await thresholdsOf(lead, type.name)).recent).toEqual({
      documents: recent.documents,
      skippedReview: recent.skippedReview - 3,
    });

    expect(await seenOf(pending)).toEqual(before);
    expect(JSON.stringify(await events(lead, 'documents,drift', type.total))).not.toContain(
      pending,
    );
    const told = (await events(agent, 'documents.recalled', type.total)).at(-1);
    expect(told.data.documents.map(({ id }) => id).sort()).toEqual([...late, pending].sort());
    expect((await agent.get(`/documents/${early[1]}`)).body.status).toBe('accepted');
    expect(await alarmOf(type)).toMatchObject({ closing: { reason }, recalled: 4, inReview: 4 });
    expect((await lead.get('/overview')).body.alarms).toEqual({ open: 0 });
  });

  test('has each reviewed once in the risk queue, and only the sample is a label', async () => {
    const figures = async () => (await accuracy(lead)).types;
    const reviewed = [];
    for (;;) {
      const { review } = await ask(lead, 'risk', 'receipt');
      if (!review) break;
      const before = await figures();
      const { id } = (await submit(lead, review, wrongTotal)).document;
      reviewed.push(id);
      if (id !== pending) expect(await figures()).toEqual(before);

      const reopened = await lead.post(`/reviews/${review.id}/undo`);
      expect((await agent.get(`/documents/${id}`)).body.status).toBe('in_review');
      await submit(lead, reopened.body, wrongTotal);
    }

    expect(reviewed.sort()).toEqual([early[0], ...late, pending].sort());
    expect((await ask(lead, 'sample', 'receipt')).review).toBeNull();
    const feed = (await agent.get('/events?type=document.reviewed&limit=200')).body.items;
    expect(feed.map(({ data }) => data.id)).toEqual(expect.arrayContaining(reviewed));
    expect(await alarmOf(type)).toMatchObject({ recalled: 4, inReview: 0 });
  });

  test('leaves the page once its threshold is replaced', async () => {
    const changes = [{ segment: 'total', confidence: 0.9 }];
    await lead.post('/document-types/receipt/thresholds', { changes });
    expect((await lead.get('/drift')).body.alarms).toEqual([]);
    expect((await lead.get('/drift/alarms?status=closed')).body.items).toMatchObject([
      { id: type.total, suspended: false },
    ]);
  });
});

test('an alarm for a field that is left out lists the documents without it', async () => {
  const type = await watchedType(desk, lead, 'omitting');
  const without = await type.send(2, 'others', dateOnly);
  const missed = [allCorrect[1], { name: 'total', verdict: 'missed', value: '1' }];
  for (let n = 0; n < WRONG_TO_ALARM; n += 1) await type.label(missed, dateOnly);

  expect((await alarmOf(type)).run.omissions).toBe(WRONG_TO_ALARM);
  expect(await listed(type)).toEqual(without);
});

test('one document of a new extractor hides neither the old one nor its closed alarm', async () => {
  const type = await watchedType(desk, lead, 'renamed');
  await type.drift();
  await lead.post(`/drift/alarms/${type.total}/close`, { reason });
  const [{ documents }] = (await accuracy(lead, 'documentType=renamed')).types;
  await type.send(1, 'others', { extractor: 'v4' });

  const thresholds = { inForce: 1, suspended: 1 };
  expect(await accuracy(lead, 'documentType=renamed')).toMatchObject({
    types: [{ extractor: 'v4', documents: 1, thresholds: { inForce: 0, suspended: 0 } }],
    leftOut: [{ extractor: null, documents, thresholds }],
  });
  expect((await thresholdsOf(lead, 'renamed')).others).toEqual([
    { extractor: null, ...thresholds },
  ]);

  const isShownIn = async (days: number) => {
    const ctx = desk.context({ actor: lead.actor, now: later(new Date(), days * DAY) });
    return (await readWatch(ctx)).alarms.some(({ id }) => id === type.total);
  };
  expect([await isShownIn(0), await isShownIn(8)]).toEqual([true, false]);
});

test('an alarm that was closed can still recall, a thousand at a time', async () => {
  const type = await watchedType(desk, lead, 'many');
  await type.send(1001, 'others');
  await type.drift();
  const close = () => lead.post(`/drift/alarms/${type.total}/close`, { reason: 'Harmless.' });

  expect((await close()).body).toMatchObject({ status: 'closed', suspended: true, recalled: 0 });
  expect((await close()).status).toBe(409);
  expect(await recall(type)).toMatchObject({ recalled: 1000, more: true });
  expect(await recall(type)).toMatchObject({ recalled: 1, more: false });
  expect(await events(agent, 'documents.recalled', type.total)).toHaveLength(2);
  expect((await lead.get(`/drift/alarms/${type.date}`)).status).toBe(404);
});

test('alarms of one label replay the validation set once, and leave its calibration', async () => {
  const type = await watchedType(desk, lead, 'both');
  const fields = [{ name: 'total', value: '9.00', confidence: 0.9, truth: '8.00' }];
  await send(agent, extraction('both-truth', type.name, { fields }));
  const unreadable = allCorrect.map(({ name }) => ({ name, verdict: 'unreadable' as const }));
  for (let n = 1; n < WRONG_TO_ALARM; n += 1) await type.label(unreadable);
  await type.send(1, 'samples');
  const { id } = await take(lead, 'sample', type.name);

  const ctx = desk.context({ actor: lead.actor });
  // Unreadable values are no errors, so each replay lists just the set's one.
  const replays = await transact(ctx, async (tx) => {
    const errorsListed = async () => {
      const [{ rows }] = await tx.db.$queryRaw<[{ rows: number }]>`
        SELECT pg_stat_get_xact_tuples_inserted('"LabelError"'::regclass)::int AS rows`;
      return rows;
    };
    const before = await errorsListed();
    await submitReview(tx, { id, fields: unreadable });
    return (await errorsListed()) - before;
  });

  expect([await stateOf(type.total), await stateOf(type.date)]).toEqual([undefined, undefined]);
  expect(replays).toBe(1);
  const where = { basis: 'validation', documentType: type.name } as const;
  expect(await ctx.db.labelError.findMany({ where })).toMatchObject([{ accepted: false }]);
  expect(await ctx.db.extractor.findMany({ where })).toMatchObject([{ labelChanges: 1 }]);
});

test('a recall tells each case of its own documents', async () => {
  const type = await watchedType(desk, lead, 'claimed');
  const one = await type.send(2, 'others', { case: 'claim-1' });
  const two = await type.send(1, 'others', { case: 'claim-2' });
  const none = await type.send(2, 'others');
  await type.drift();
  await recall(type);

  const told = async (reader: TestKey | TestPerson, query: string) => {
    const { items } = (await reader.get(`/events?type=documents.recalled&${query}`)).body;
    return items.map(({ data }) => data.documents.map(({ id }) => id).sort()).sort();
  };
  expect(await told(agent, `subject=${type.total}`)).toEqual([one, two, none]);
  expect(await told(agent, 'case=claim-1')).toEqual([one]);
  expect(await told(agent, 'case=claim-2')).toEqual([two]);
  expect(await told(lead, 'case=claim-1')).toEqual([]);
});

test('labels from before the watch are observed, and can raise an alarm', async () => {
  const type = await watchedType(desk, lead, 'upgraded');
  const { db, now } = desk.context();
  // Kept from the watch while they are labelled, and then queued as the migration queues them.
  const suspend = (suspendedAt: Date | null) =>
    db.threshold.update({ where: { id: type.total }, data: { suspendedAt } });
  await type.send(WRONG_TO_ALARM, 'samples');
  await suspend(now);
  for (let n = 0; n < WRONG_TO_ALARM; n += 1) {
    await submit(lead, await take(lead, 'sample', type.name), wrongTotal);
  }
  await suspend(null);
  expect(await stateOf(type.total)).toMatchObject(after());

  const samples = await db.sample.findMany({ where: { documentType: type.name } });
  await db.driftBacklog.createMany({
    data: samples.map(({ documentId }) => ({ documentId, dueAt: now })),
  });
  await expect.poll(() => alarmOf(type)).toMatchObject({ suspended: true });
});
