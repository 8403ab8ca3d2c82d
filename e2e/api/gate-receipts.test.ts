import { createHash, verify } from 'node:crypto';
import { beforeAll, expect, it } from 'vitest';
import type { ApiResponse } from '@/lib/client/routes';
import { later, MINUTE } from '@/lib/core/time';
import { balanced, declareCutover, exception, Move, ok, type Team } from '../fixtures/migration';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let team: Team;
beforeAll(async () => void (team = await declareCutover(desk)));

function setDeputies(...deputies: (string | object)[]): Promise<unknown> {
  return ok(team.admin.put('/domains/data-integrity', { owners: [team.owner.email], deputies }));
}

it('accepts an exception by name, and verifies against the published key', async () => {
  const move = await Move.ready(team);
  const record = await move.reconcile('A', 13, exception);
  const { status, body: receipt } = await move.sign(record);
  expect(status).toBe(201);
  expect((await move.check()).decision).toBe('allow');

  const keys = await ok(desk.anonymous.get<ApiResponse<'GET /receipt-keys'>>('/receipt-keys'));
  const publicKey = keys.items.find(({ id }) => id === receipt.keyId)?.publicKey ?? '';
  const signature = Buffer.from(receipt.signature, 'base64');
  expect(verify(null, Buffer.from(receipt.message), publicKey, signature)).toBe(true);

  const { salt, text } = receipt.payload;
  expect(JSON.parse(receipt.message)).toMatchObject({
    version: 13,
    digest: record.digest,
    signerId: team.owner.id,
    payloadDigest: createHash('sha256').update(`${salt}${text}`).digest('hex'),
  });
  for (const words of [move.case, team.owner.email, 'against the ledger']) {
    expect(text).toContain(words);
    expect(receipt.message).not.toContain(words);
  }
});

it('scenario 4: counts for its own case only', async () => {
  await Move.ready(team);
  const move = await Move.ready(team, ['B']);
  expect(await move.authorize()).toMatchObject({ decision: 'deny', reasons: [{ scope: 'A' }] });
});

it('scenario 8: is refused for a version that has been overtaken, with the current record', async () => {
  const move = await Move.ready(team, ['B']);
  const seen = await move.reconcile('A', 12, balanced);
  const current = await move.reconcile('A', 13, exception);
  expect(await move.sign(seen)).toMatchObject({
    status: 409,
    body: { code: 'stale_version', current: { version: 13, content: exception.content } },
  });
  expect((await move.sign({ ...current, digest: seen.digest })).status).toBe(409);
});

it('scenario 10: stays superseded when a later version restores the content', async () => {
  const move = await Move.ready(team, ['B']);
  const { id } = await ok(move.sign(await move.reconcile('A', 12, balanced)));
  await move.reconcile('A', 13, exception);
  await move.reconcile('A', 14, balanced);
  expect((await move.authorize()).decision).toBe('deny');
  expect((await team.agent.get(`/receipts/${id}`)).body).toMatchObject({ status: 'superseded' });
});

it("scenario 9: cannot come from the version's author, an admin, another domain or a lapsed deputy", async () => {
  const move = await Move.ready(team);
  const [deputy, admin] = [await desk.person('owner'), await desk.person('admin')];
  const record = await move.reconcile('A', 13, balanced, team.owner);
  await setDeputies({ email: deputy.email, until: '2020-01-31' }, admin.email);

  for (const signer of [team.owner, admin, team.launchOwner, deputy, team.agent, team.admin]) {
    expect(await move.sign(record, signer)).toMatchObject({ body: { code: 'forbidden' } });
  }
  await setDeputies({ email: deputy.email, from: '2999-01-01' });
  expect((await move.sign(record, deputy)).status).toBe(403);

  const today = new Date().toISOString().slice(0, 10);
  await setDeputies({ email: deputy.email, from: today, until: later(new Date(), 5 * MINUTE) });
  expect((await move.sign(record, deputy)).status).toBe(201);
});

it('takes a sign-in from the last ten minutes', async () => {
  const move = await Move.ready(team);
  const deputy = await desk.person('owner');
  await setDeputies(deputy.email);
  await desk.context().db.session.updateMany({
    where: { personId: deputy.id },
    data: { signedInAt: later(new Date(), -11 * MINUTE) },
  });
  expect(await move.sign(await move.reconcile('A', 13, balanced), deputy)).toMatchObject({
    status: 403,
    body: { code: 'sign_in_again' },
  });
});

it('scenario 21: stops counting once revoked, even between check and authorize', async () => {
  const move = await Move.ready(team);
  const { id } = await ok(move.sign(await move.reconcile('A', 13, exception)));
  expect((await move.check()).decision).toBe('allow');

  const revocation = { reason: 'I read the wrong report.' };
  expect((await team.launchOwner.post(`/receipts/${id}/revoke`, revocation)).status).toBe(403);
  await ok(team.owner.post(`/receipts/${id}/revoke`, revocation));
  expect(await move.holds()).toMatchObject([{ code: 'record_blocked' }]);
  expect((await move.authorize()).decision).toBe('deny');
});

it('lists, on revocation, the operations that relied on it', async () => {
  const move = await Move.ready(team);
  const { id } = await ok(move.sign(await move.reconcile('A', 13, exception)));
  await move.authorize();
  expect(await ok(team.owner.post(`/receipts/${id}/revoke`, { reason: 'Wrong.' }))).toMatchObject({
    status: 'revoked',
    operations: [{ operationId: move.operationId, action: 'cutover' }],
  });
});
