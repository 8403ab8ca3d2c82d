import { beforeAll, expect, test } from 'vitest';
import { ask, extraction, send, submit, take, wrongTotal } from '../fixtures/documents';
import { watchedType, WRONG_TO_ALARM } from '../fixtures/drift';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let lead: TestPerson;
let reviewers: TestPerson[];
beforeAll(async () => {
  agent = await desk.key('agent');
  lead = await desk.person('qa_lead');
  reviewers = await Promise.all(Array.from({ length: 10 }, () => desk.person('reviewer')));
});

test('wrong samples at once raise one alarm, and nothing is accepted after it', async () => {
  const type = await watchedType(desk, lead, 'sudden');
  const { db } = desk.context();
  await type.send(reviewers.length, 'samples');
  await type.send(1, 'others');
  const held = await Promise.all(reviewers.map((reviewer) => take(reviewer, 'sample', type.name)));

  async function sendUntilSuspended(sender: number): Promise<void> {
    for (let n = 0; n < 500; n += 1) {
      const { documents } = await send(agent, extraction(`racing-${sender}-${n}`, type.name));
      if (documents[0].route === 'review') return;
    }
  }
  await Promise.all([
    ...[1, 2, 3].map(sendUntilSuspended),
    ...reviewers.map((reviewer, n) => submit(reviewer, held[n], wrongTotal)),
  ]);

  const observed = (thresholdId: string) => db.driftObservation.count({ where: { thresholdId } });
  expect(await observed(type.total)).toBe(WRONG_TO_ALARM);
  expect(await observed(type.date)).toBe(reviewers.length);

  const alarms = await db.event.findMany({ where: { type: 'drift.alarm_raised' } });
  expect(alarms).toHaveLength(1);
  const since = await agent.get(`/events?type=documents.accepted&after=${alarms[0].sequence}`);
  expect(since.body.items.flatMap(({ data }) => data.documents)).toEqual([]);

  const accepted = await db.document.count({
    where: { documentType: type.name, status: 'accepted' },
  });
  expect((await lead.get(`/drift/alarms/${type.total}`)).body.unchecked.documents).toBe(accepted);
});

test('two recalls, reviews and amendments at once leave each document one review', async () => {
  const type = await watchedType(desk, lead, 'contested');
  const { db } = desk.context();
  const others = await type.send(40, 'others');
  await type.send(30, 'samples');
  await type.drift();
  const reason = 'A new layout.';

  async function recallAll(): Promise<number> {
    const { status, body } = await lead.post(`/drift/alarms/${type.total}/recall`, { reason });
    expect(status).toBe(200);
    return body.recalled + (body.more ? await recallAll() : 0);
  }
  async function reviewOne(reviewer: TestPerson): Promise<void> {
    const { review } = await ask(reviewer, 'sample', type.name);
    if (review) await submit(reviewer, review);
  }
  const amend = (id: string) => lead.post(`/documents/${id}/amend`, { reason, fields: wrongTotal });
  const [amendments, , one, other] = await Promise.all([
    Promise.all(others.slice(0, 10).map(amend)),
    Promise.all(reviewers.map(reviewOne)),
    recallAll(),
    recallAll(),
  ]);

  const amended = amendments.filter(({ status }) => status === 200).length;
  expect(amendments.filter(({ status }) => status === 409)).toHaveLength(10 - amended);
  expect(one + other + amended).toBe(others.length);

  const documents = await db.document.findMany({
    where: { documentType: type.name },
    include: { reviews: true },
  });
  for (const { status, reviews } of documents) {
    expect({ status, reviews }).toMatchObject(
      status === 'in_review'
        ? { reviews: [{ status: 'pending', riskGroup: 1 }] }
        : { status: 'reviewed', reviews: [{ status: 'submitted' }] },
    );
  }
  expect(await db.event.count({ where: { type: 'drift.alarm_closed' } })).toBe(1);
});
