import { expect, it } from 'vitest';
import { DAY, later, SECOND } from '@/lib/core/time';
import { claimEscalation } from '@/lib/escalations/claim-escalation';
import { createEscalation } from '@/lib/escalations/create-escalation';
import { releaseEscalation } from '@/lib/escalations/release-escalation';
import { resolveEscalation } from '@/lib/escalations/resolve-escalation';
import { submitReview } from '@/lib/reviews/submit-review';
import { declareCutover, exception, Move, ok } from '../fixtures/migration';
import { newCase } from '../fixtures/sdk';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const start = later(new Date(), -100 * DAY);
const as = ({ actor }, seconds: number) =>
  desk.context({ actor, now: later(start, seconds * SECOND) });
const period = `from=${start.toISOString()}&to=${later(start, DAY).toISOString()}`;
const read = async (query = '') => ok((await desk.key('auditor')).get(`/scorecard?${query}`));

it('has no figure where nothing has happened', async () => {
  expect(await read()).toMatchObject({
    escalations: { count: 0, toClaim: { count: 0, medianSeconds: null } },
    reviews: { count: 0, minutes: null },
    costs: [],
  });
  expect(
    (await (await desk.key('auditor')).get('/scorecard?from=2026-02-01&to=2026-01-01')).status,
  ).toBe(422);
});

it('times escalations from their first claim and first ending, and counts marks', async () => {
  const [agent, maya] = [await desk.key('agent'), await desk.person('supervisor')];
  const open = (trigger: string, at = 0) =>
    createEscalation(as(agent, at), { case: newCase(), trigger });
  const [one, two, three] = [
    await open('policy_gap'),
    await open('no_progress'),
    await open('no_progress'),
  ];
  await open('no_progress', -1);
  await claimEscalation(as(maya, 60), one);
  await releaseEscalation(as(maya, 70), one);
  await claimEscalation(as(maya, 500), one);
  await resolveEscalation(as(maya, 600), { id: one.id, outcome: 'resolved', note: null });
  await resolveEscalation(as(maya, 200), { id: two.id, outcome: 'handed_back', note: null });

  const mark = ({ id }) => maya.put(`/escalations/${id}/unnecessary`, { reason: 'Routine.' });
  expect((await mark(three)).status).toBe(409);
  await ok(mark(one));
  await ok(maya.delete(`/escalations/${one.id}/unnecessary`));
  await ok(mark(two));
  expect((await ok(mark(two))).markedUnnecessary).toMatchObject({
    by: maya.name,
    reason: 'Routine.',
  });

  expect((await read(period)).escalations).toEqual({
    count: 3,
    unfinished: 1,
    unnecessary: 1,
    toClaim: { count: 2, medianSeconds: 130, p90Seconds: 186 },
    toResolve: { count: 2, medianSeconds: 400, p90Seconds: 560 },
    byTrigger: [
      { trigger: 'customer_request', count: 0, unnecessary: 0 },
      { trigger: 'policy_gap', count: 1, unnecessary: 0 },
      { trigger: 'policy_exception', count: 0, unnecessary: 0 },
      { trigger: 'no_progress', count: 2, unnecessary: 1 },
    ],
  });
});

it('estimates reviewers’ minutes from the gaps, without their breaks', async () => {
  const [agent, reviewer] = [await desk.key('agent'), await desk.person('reviewer')];
  for (const seconds of [0, 60, 180, 5000, 5090]) {
    await ok(
      agent.post('/documents', {
        documents: [
          { id: `d${seconds}`, documentType: 'bill', fields: [{ name: 'n', value: seconds }] },
        ],
      }),
    );
    const { review } = await ok(reviewer.post('/reviews/next', { queue: 'risk' }));
    await submitReview(as(reviewer, seconds), {
      id: review.id,
      fields: [{ name: 'n', verdict: 'correct' }],
    });
  }
  expect((await read(period)).reviews).toEqual({
    count: 5,
    timed: 3,
    minutes: (60 + 120 + 90 + 2 * 90) / 60,
  });
});

it('counts false holds, bypasses, and what an accepted case costs', async () => {
  const team = await declareCutover(desk);
  const [done, held, bypassed] = [
    await Move.ready(team),
    await Move.ready(team),
    await Move.ready(team),
  ];
  await done.authorize();
  await ok(done.readBack('confirmed'));
  await ok(bypassed.readBack('confirmed', { case: bypassed.case, action: 'cutover' }));
  await held.reconcile('A', 13, exception);

  const path = `/holds/${(await held.holds())[0].id}/false`;
  expect((await team.launchOwner.put(path, {})).status).toBe(403);
  expect(await ok(team.owner.put(path, {}))).toMatchObject({
    status: 'open',
    markedFalse: { by: team.owner.name },
  });
  expect((await held.check()).decision).toBe('deny');

  const costs = [
    [done.case, '0.10'],
    [done.case, '0.20'],
    [held.case, '0.0001'],
    [bypassed.case, '1'],
    ['alone', '0.70'],
    [held.case, '3', 'EUR'],
  ];
  for (const [key, amount, currency = 'usd'] of costs)
    await ok(team.agent.post(`/cases/${key}/costs`, { amount, currency }));
  expect(await read()).toMatchObject({
    holds: { count: 2, markedFalse: 1 },
    effects: { confirmed: 1, unauthorized: 1 },
    costs: [
      { currency: 'EUR', total: '3', cases: 1, accepted: 0, perAcceptedCase: null },
      { currency: 'USD', total: '2.0001', cases: 4, accepted: 2, perAcceptedCase: '1.0001' },
    ],
  });
});
