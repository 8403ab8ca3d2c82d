import { beforeAll, describe, expect, it } from 'vitest';
import { addFacts } from '@/lib/cases/add-to-case';
import { createEscalation } from '@/lib/escalations/create-escalation';
import { transact } from '@/lib/events/transact';
import { refundEscalation } from '../fixtures/refund-escalation';
import { brokenLinks } from '../support/broken-links';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let agent, auditor, maya;

beforeAll(async () => {
  agent = await desk.key('agent', { name: 'bot' });
  auditor = await desk.person('auditor');
  maya = await desk.person('supervisor', { name: 'Maya' });
  const { id } = (await agent.post('/escalations', refundEscalation('told'))).body;
  await maya.post(`/escalations/${id}/resolve`, { outcome: 'resolved', note: 'Done.' });
});

const latest = async () => (await agent.get('/events?after=latest')).body.nextCursor;
const typesOf = ({ body }) => body.items.map(({ type }) => type);

describe('the feed', () => {
  it('tells the story of a case in order, a page at a time', async () => {
    const summaries = [];
    for (let after = '0', more = true; more;) {
      const { items, nextCursor } = (await agent.get(`/events?case=told&limit=2&after=${after}`))
        .body;
      summaries.push(...items.map(({ summary }) => summary));
      [after, more] = [nextCursor, items.length > 0];
    }

    expect(summaries).toEqual([
      'bot escalated: policy exception',
      'bot added 4 messages',
      'bot recorded 1 fact',
      'bot reported 2 attempts',
      'bot proposed refund',
      'Maya claimed the escalation',
      'Maya left refund undecided',
      'Maya resolved the escalation',
    ]);
  });

  it('holds a wait past what the caller may not see, for a change by another process', async () => {
    const waiting = agent.get(`/events?after=${await latest()}&wait=60`);
    await desk.key('auditor');
    await createEscalation(desk.context(), { case: 'news', trigger: 'no_progress' });

    expect((await waiting).body.items).toMatchObject([
      { type: 'escalation.created', case: 'news' },
    ]);
  });

  it('keeps its place when a wait runs out', async () => {
    const after = await latest();
    expect((await agent.get(`/events?after=${after}&wait=0.2`)).body).toEqual({
      items: [],
      nextCursor: after,
    });
  });

  it('shows each role only its own kinds of event', async () => {
    expect(typesOf(await auditor.get('/events'))).toContain('key.created');
    expect(typesOf(await agent.get('/events?type=key,person'))).toEqual([]);
    expect(typesOf(await (await desk.person('reviewer')).get('/events?type=escalation'))).toEqual(
      [],
    );
    expect(typesOf(await (await desk.key('executor')).get('/events'))).toEqual([]);
  });
});

describe('activity', () => {
  it('filters by actor, type and time, newest first', async () => {
    const query = `/activity?actor=${maya.id}&type=escalation&limit=1`;
    const first = await auditor.get(query);
    const second = await auditor.get(`${query}&cursor=${first.body.nextCursor}`);

    expect([...typesOf(first), ...typesOf(second)]).toEqual([
      'escalation.resolved',
      'escalation.claimed',
    ]);
    expect(second.body.nextCursor).toBeNull();
    expect(typesOf(await auditor.get('/activity?to=2020-01-01'))).toEqual([]);
  });
});

describe('the log', () => {
  it('stores the true moment, whatever zone the database is in', async () => {
    // In Auckland the clocks skip this hour. It lies ahead, so that no timer finds it overdue.
    const ctx = desk.context({ now: new Date('2099-09-27T02:30:00Z') });
    const { id } = await createEscalation(ctx, { case: 'clocks', trigger: 'no_progress' });

    const stored = await ctx.db.$queryRaw`
      SELECT extract(epoch FROM at)::float8 AS seconds FROM "Event" WHERE "subjectId" = ${id}`;
    expect(stored).toEqual([{ seconds: ctx.now.getTime() / 1000 }]);
    expect((await agent.get(`/escalations/${id}`)).body.createdAt).toBe(ctx.now.toISOString());
  });

  it('commits a change and its event together, or neither', async () => {
    const after = await latest();
    const failing = transact(desk.context(), async (tx) => {
      await createEscalation(tx, { case: 'undone', trigger: 'no_progress' });
      throw new Error('Stopped');
    });

    await expect(failing).rejects.toThrow('Stopped');
    expect((await agent.get('/cases/undone')).status).toBe(404);
    expect(await latest()).toBe(after);
  });

  it('gives each of the operations in one transaction its own actor and time', async () => {
    const earlier = new Date('2026-01-01T00:00:00Z');
    await transact(desk.context(), async (tx) => {
      await createEscalation(tx, { case: 'nested', trigger: 'no_progress' });
      const inner = { ...tx, actor: agent.actor, now: earlier };
      await addFacts(inner, { key: 'nested', items: [{ name: 'Seat', value: '12A' }] });
    });

    expect((await agent.get('/events?case=nested')).body.items).toMatchObject([
      { actor: { id: agent.id }, at: earlier.toISOString() },
      { actor: { kind: 'system' } },
    ]);
  });

  it('is a chain that shows an edit, and still holds after an erasure', async () => {
    const { db } = desk.context();
    expect(await brokenLinks(db)).toEqual([]);

    await db.payload.updateMany({
      where: { caseId: { not: null } },
      data: { salt: null, text: null },
    });
    expect(await brokenLinks(db)).toEqual([]);
    expect((await agent.get('/events?case=told')).body.items[0]).toMatchObject({ data: null });

    await db.event.update({ where: { sequence: 3 }, data: { actorId: 'someone-else' } });
    expect(await brokenLinks(db)).toEqual([3]);
  });
});
