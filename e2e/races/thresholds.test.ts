import { beforeAll, expect, test } from 'vitest';
import { ask, send, submit } from '../fixtures/documents';
import { activate, alike, declareLoose, FIRST_DUE, rightTotals } from '../fixtures/thresholds';
import { segmentOf, total } from '../fixtures/thresholds';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let leads: [TestPerson, ...TestPerson[]];
beforeAll(async () => {
  agent = await desk.key('agent');
  leads = [await desk.person('qa_lead')];
  while (leads.length < 6) leads.push(await desk.person('qa_lead'));
});

function attemptsOf(documentType: string) {
  return desk.context().db.certificationAttempt.findMany({ where: { documentType } });
}

test('reviewers who work side by side make exactly one attempt, and it runs', async () => {
  await declareLoose(desk, leads[0], 'busy');
  await send(agent, ...alike(60, 'busy', [total(0.9)]));

  await Promise.all(
    leads.map(async (lead, n) => {
      for (;;) {
        const { review } = await ask(lead, n % 3 ? 'sample' : 'risk', 'busy');
        if (!review) return;
        await submit(lead, review, [{ name: 'total', verdict: 'correct' }]);
      }
    }),
  );

  expect(await attemptsOf('busy')).toMatchObject([{ offered: 0.9, wrong: 0, awaited: 0 }]);
  expect((await segmentOf(leads[0], 'busy')).next.trials).toBe(60);
});

test('validation requests at once make exactly one attempt', async () => {
  await declareLoose(desk, leads[0], 'sets');
  await Promise.all(Array.from({ length: 8 }, () => send(agent, ...rightTotals(10, 'sets'))));

  expect(await attemptsOf('sets')).toMatchObject([{ trials: 60 }]);
});

test('of leads who activate one offer at once, one does and the others are told who', async () => {
  await declareLoose(desk, leads[0], 'wanted');
  await send(agent, ...rightTotals(FIRST_DUE, 'wanted'));
  const seen = await segmentOf(leads[0], 'wanted');

  const replies = await Promise.all(leads.map((lead) => activate(lead, 'wanted', seen)));

  const winner = leads[replies.findIndex(({ status }) => status === 200)];
  const refusals = replies.filter(({ status }) => status === 409).map(({ body }) => body);
  const detail = expect.stringContaining(`${winner?.name} has already activated`);
  expect(refusals).toMatchObject(Array(5).fill({ detail }));
  expect(await desk.context().db.threshold.count({ where: { documentType: 'wanted' } })).toBe(1);
});
