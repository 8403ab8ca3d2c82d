import { beforeAll, describe, expect, it } from 'vitest';
import { HOUR, later, MINUTE } from '@/lib/core/time';
import { claimEscalation } from '@/lib/escalations/claim-escalation';
import { releaseAbandoned } from '@/lib/escalations/release-abandoned';
import { snoozeEscalation } from '@/lib/escalations/snooze-escalation';
import { signOut } from '@/lib/access/sign-in';
import { refundEscalation } from '../fixtures/refund-escalation';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let agent, maya, tom;

beforeAll(async () => {
  agent = await desk.key('agent');
  maya = await desk.person('supervisor', { name: 'Maya' });
  tom = await desk.person('supervisor', { name: 'Tom' });
});

const fromNow = (milliseconds) => later(new Date(), milliseconds);
const inAnHour = () => ({ until: fromNow(HOUR).toISOString() });
const write = (key, item) => agent.post(`/cases/${key}/messages`, { items: [item] });
const customer = { role: 'user', content: 'Hello?' };

/** A new escalation, claimed by this person if one is given. */
async function escalate(key, holder, changes = {}) {
  const { body } = await agent.post('/escalations', { ...refundEscalation(key), ...changes });
  const path = `/escalations/${body.id}`;
  await holder?.post(`${path}/claim`);
  return { ...body, path, read: async () => (await agent.get(path)).body };
}

async function eventsOf(key, type) {
  return (await agent.get(`/events?case=${key}&type=${type}`)).body.items;
}

describe('changing hands', () => {
  it('takes over only with a reason, and only from someone else', async () => {
    const { path } = await escalate('take-over', maya);
    expect((await tom.post(`${path}/take-over`, { reason: ' ' })).status).toBe(422);
    expect((await maya.post(`${path}/take-over`, { reason: 'r' })).status).toBe(409);

    const { body } = await tom.post(`${path}/take-over`, { reason: 'Maya is on a call.' });
    expect(body.holder.name).toBe('Tom');
    expect((await maya.post(`${path}/replies`, { text: 'Hi' })).body.code).toBe('already_claimed');
    expect((await maya.get('/cases/take-over/notes')).body.items).toMatchObject([
      { kind: 'take_over', text: 'Maya is on a call.', author: { name: 'Tom' } },
    ]);
  });

  it('transfers only what one holds, and only to another active supervisor', async () => {
    const { path } = await escalate('transfer', maya);
    const owner = await desk.person('owner');
    const transfer = (from, to) => from.post(`${path}/transfer`, { to, note: 'Billing knows.' });

    expect((await transfer(tom, maya.id)).status).toBe(409);
    for (const to of [maya.id, owner.id, 'nobody', undefined]) {
      expect((await transfer(maya, to)).body.errors).toMatchObject([{ pointer: '/to' }]);
    }
    expect((await transfer(maya, tom.email.toUpperCase())).body.holder.name).toBe('Tom');
  });

  it('transfers into a team’s queue', async () => {
    await (await desk.key('admin')).put('/teams/billing', { name: 'Billing', timeZone: 'UTC' });
    const { path } = await escalate('to-team', maya);
    const { body } = await maya.post(`${path}/transfer`, { team: 'billing', note: 'Yours.' });
    expect(body).toMatchObject({ status: 'open', holder: null, team: { name: 'Billing' } });
  });

  it('hands over a whole shift, and leaves snoozed work snoozed', async () => {
    const leaver = await desk.person('supervisor');
    const [awake, asleep] = [await escalate('shift-1', leaver), await escalate('shift-2', leaver)];
    await leaver.post(`${asleep.path}/snooze`, inAnHour());

    const { body } = await leaver.post('/shift/hand-over', { to: tom.id, note: 'Until Monday.' });
    expect(body).toEqual({ count: 2 });
    expect(await awake.read()).toMatchObject({ status: 'claimed', holder: { name: 'Tom' } });
    expect(await asleep.read()).toMatchObject({ status: 'snoozed', holder: { name: 'Tom' } });
    const { items } = (await maya.get('/supervisors')).body;
    expect(items.find(({ id }) => id === leaver.id)).toMatchObject({ there: false, holds: 0 });
  });

  it('reopens a finished escalation, unless its case has another', async () => {
    const { path, proposal } = await escalate('reopen', maya);
    expect((await tom.post(`${path}/reopen`)).status).toBe(409);
    await maya.post(`${path}/resolve`, { outcome: 'resolved', note: 'Done.' });

    expect((await tom.post(`${path}/reopen`)).body).toMatchObject({
      status: 'claimed',
      holder: { name: 'Tom' },
      outcome: null,
      note: null,
      proposals: [{ id: proposal.id, status: 'expired' }],
    });
    await tom.post(`${path}/resolve`, { outcome: 'resolved' });
    const { id } = await escalate('reopen');
    expect((await tom.post(`${path}/reopen`)).body).toMatchObject({
      status: 409,
      escalationId: id,
    });
  });
});

describe('someone who has left', () => {
  it('loses their work on signing out', async () => {
    const leaver = await desk.person('supervisor');
    const { read } = await escalate('signed-out', leaver);
    const ctx = desk.context();
    await signOut(ctx, (await ctx.db.session.findFirst({ where: { personId: leaver.id } })).id);
    await expect.poll(read).toMatchObject({ status: 'open', holder: null, agentMaySpeak: true });
  });

  it('loses it after 15 minutes unseen, not counting a time when the server was down', async () => {
    const [away, kept] = [await escalate('away'), await escalate('kept')];
    const absent = await desk.person('supervisor');
    await maya.get('/me');
    for (const [{ actor }, { id }] of [
      [absent, away],
      [maya, kept],
    ]) {
      await claimEscalation(desk.context({ actor, now: fromNow(-16 * MINUTE) }), { id });
    }

    await releaseAbandoned(desk.context(), fromNow(-14 * MINUTE));
    expect((await away.read()).status).toBe('claimed');
    await releaseAbandoned(desk.context(), fromNow(-HOUR));
    expect([(await away.read()).status, (await kept.read()).status]).toEqual(['open', 'claimed']);
  });

  it('loses snoozed work too when disabled', async () => {
    const [leaver, admin] = [await desk.person('supervisor'), await desk.person('admin')];
    const { path, read } = await escalate('disabled', leaver);
    await leaver.post(`${path}/snooze`, inAnHour());
    await admin.patch(`/people/${leaver.id}`, { disabled: true });

    expect(await read()).toMatchObject({ status: 'snoozed', holder: null });
    await write('disabled', customer);
    expect((await read()).status).toBe('open');
  });
});

describe('a snooze', () => {
  it('ends when the customer writes, and not when the agent or a tool does', async () => {
    const { path, read } = await escalate('snooze');
    for (const until of [fromNow(-MINUTE), fromNow(31 * 24 * HOUR)]) {
      expect((await maya.post(`${path}/snooze`, { until })).status).toBe(422);
    }
    await maya.post(`${path}/snooze`, inAnHour());

    await write('snooze', { role: 'assistant', content: 'Checking.' });
    await write('snooze', { role: 'user', content: [{ type: 'tool_result', content: '1' }] });
    expect((await read()).status).toBe('snoozed');
    expect((await write('snooze', customer)).body).toEqual({ added: 1, agentMaySpeak: false });
    expect(await read()).toMatchObject({ status: 'claimed', snoozedUntil: null });
  });

  it('ends at its time, with a new deadline', async () => {
    const { id, read } = await escalate('alarm', maya);
    const earlier = desk.context({ actor: maya.actor, now: fromNow(-HOUR) });
    await snoozeEscalation(earlier, { id, until: new Date() });

    await expect.poll(read).toMatchObject({ status: 'claimed', holder: { name: 'Maya' } });
    const { waitingSince, createdAt, dueAt } = await read();
    expect(waitingSince > createdAt).toBe(true);
    expect(Date.parse(dueAt) - Date.parse(waitingSince)).toBe(30 * MINUTE);
  });
});

describe('a reply', () => {
  it('is the holder’s alone, and goes out once', async () => {
    const { path } = await escalate('reply');
    const send = (person) =>
      person.post(`${path}/replies`, { text: 'Hi' }, { 'Idempotency-Key': 'r' });
    expect((await send(maya)).status).toBe(409);
    await maya.post(`${path}/claim`);

    const [first, again] = [await send(maya), await send(maya)];
    expect(again.body).toEqual(first.body);
    expect(await eventsOf('reply', 'reply')).toMatchObject([
      { type: 'reply.created', subjectId: first.body.id, data: { text: 'Hi' } },
    ]);
    const pending = async () => (await agent.get('/replies?case=reply&status=pending')).body.items;
    expect(await pending()).toEqual([first.body]);
    await agent.post(`/replies/${first.body.id}/delivery`, { status: 'delivered' });
    expect(await pending()).toEqual([]);
  });

  it('reopens a finished escalation when it fails, once', async () => {
    const { path, read } = await escalate('failure', maya);
    const { id } = (await maya.post(`${path}/replies`, { text: 'Bye' })).body;
    const finish = () => maya.post(`${path}/resolve`, { outcome: 'resolved' });
    const fail = () =>
      agent.post(`/replies/${id}/delivery`, { status: 'failed', failure: 'Bounced' });

    await finish();
    expect((await fail()).body).toMatchObject({ status: 'failed', failure: 'Bounced' });
    expect(await read()).toMatchObject({ status: 'claimed', holder: { name: 'Maya' } });
    await finish();
    await fail();
    expect((await read()).status).toBe('resolved');
  });
});

it('remembers a hand-back through a reopening and a withdrawal', async () => {
  const { path } = await escalate('remember', maya, { trigger: 'customer_request', tags: ['VIP'] });
  await maya.post(`${path}/resolve`, { outcome: 'handed_back', note: 'Offer a repair.' });
  await maya.post(`${path}/reopen`);
  await agent.post(`${path}/withdraw`, {});

  expect((await agent.get('/cases/remember')).body.conversation).toMatchObject({
    lastEnding: { instructions: 'Offer a repair.' },
    requestMet: { by: { name: 'Maya' } },
  });
  expect((await agent.get('/escalations?tag=Vip')).body.items).toMatchObject([{ tags: ['vip'] }]);
});

it('does not let a person finish past a customer’s message that they have not seen', async () => {
  const { path, read } = await escalate('unseen', maya);
  const { version } = await read();
  await write('unseen', customer);
  const { body } = await maya.post(`${path}/resolve`, { outcome: 'resolved', version });
  expect(body.code).toBe('stale_version');
});

it('shows an agent no internal note, by any route', async () => {
  const { path } = await escalate('secret', maya);
  await maya.post('/cases/secret/notes', { text: 'HUSH note' });
  await tom.post(`${path}/take-over`, { reason: 'HUSH reason' });
  await tom.post(`${path}/transfer`, { to: maya.id, note: 'HUSH transfer' });
  await maya.post(`${path}/resolve`, { outcome: 'handed_back' });

  expect((await maya.get('/cases/secret/notes')).body.items).toHaveLength(3);
  expect((await agent.get('/cases/secret/notes')).status).toBe(403);
  expect((await agent.get('/escalations?q=HUSH')).body.items).toEqual([]);
  const ofCase = ['', '/context', '/report', '/transcript'].map((part) => `/cases/secret${part}`);
  for (const route of [path, '/events?case=secret', '/activity?case=secret', ...ofCase]) {
    const { status, body } = await agent.get(route);
    expect(status, route).toBe(200);
    expect(JSON.stringify(body), route).not.toContain('HUSH');
  }
});

describe('a bounce', () => {
  const handBack = (person, { path }) =>
    person.post(`${path}/resolve`, { outcome: 'handed_back', note: 'Offer a repair.' });

  it('goes to the same person, and counts', async () => {
    const first = await escalate('bounce', maya, { trigger: 'customer_request' });
    await handBack(maya, first);
    expect((await agent.get('/cases/bounce')).body.conversation).toMatchObject({
      agentMaySpeak: true,
      lastEnding: { outcome: 'handed_back', instructions: 'Offer a repair.' },
      requestMet: { by: { name: 'Maya' } },
    });

    const second = await escalate('bounce');
    expect(second).toMatchObject({ status: 'claimed', agentMaySpeak: false, joined: false });
    expect((await second.read()).bouncedFrom).toMatchObject({ id: first.id });
    await handBack(maya, second);
    expect((await (await escalate('bounce')).read()).bounces).toBe(2);
  });

  it('goes to the queue once that person has ended their shift', async () => {
    const leaver = await desk.person('supervisor');
    await handBack(leaver, await escalate('gone', leaver));
    await leaver.post('/shift/hand-over', {});
    expect(await (await escalate('gone')).read()).toMatchObject({ status: 'open', bounces: 1 });
  });
});

it('lets the agent withdraw an unfinished escalation with its proposals', async () => {
  const { path, proposal } = await escalate('withdraw', maya);
  const waiting = agent.get(`/proposals/${proposal.id}?wait=60`);
  const withdraw = (path) => agent.post(`${path}/withdraw`, { reason: 'She cancelled.' });

  expect((await withdraw(path)).body).toMatchObject({ status: 'withdrawn', agentMaySpeak: true });
  expect((await waiting).body).toMatchObject({ status: 'withdrawn', reason: 'She cancelled.' });
  expect((await withdraw(path)).status).toBe(200);
  expect(await eventsOf('withdraw', 'escalation.withdrawn')).toHaveLength(1);
  const late = await maya.post(`/proposals/${proposal.id}/decision`, { decision: 'approve' });
  expect(late.status).toBe(409);

  const finished = await escalate('withdraw');
  await maya.post(`${finished.path}/resolve`, { outcome: 'resolved' });
  expect((await withdraw(finished.path)).status).toBe(409);
});
