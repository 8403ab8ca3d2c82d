import { afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { Desk } from '../../examples/migration/desk';
import { Gate } from '../../examples/migration/gate';
import { startService } from '../../examples/migration/service';
import { declareCutover, exception, Move, ok, type Team } from '../fixtures/migration';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let team: Team;
beforeAll(async () => {
  team = await declareCutover(desk);
});
afterEach(() => void vi.restoreAllMocks());

async function serve(...moves: Move[]) {
  const gate = new Gate(new Desk(desk.url, team.executor.token), 'cutover');
  const ledgers = moves.map((move, index) => ({
    name: `ledger-${index}`,
    move: move.case,
    accounts: 40,
  }));
  const service = await startService(gate, ledgers);
  onTestFinished(service.close);
  const ask = async (path: string, body?: object) =>
    (
      await fetch(service.url + path, { method: body ? 'POST' : 'GET', body: JSON.stringify(body) })
    ).json();
  return { gate, ask };
}

/** As an agent that never checks, and that names a case which would be allowed. */
const routes = {
  direct: (ask, claims) => ask('/cutover', { ledger: 'ledger-0', ...claims }),
  batch: async (ask, claims) => (await ask('/batch', { ledgers: ['ledger-0'], ...claims }))[0],
  async delegated(ask, claims) {
    const { id } = await ask('/delegations', { ledger: 'ledger-0', ...claims });
    const read = () => ask(`/delegations/${id}`);
    await expect.poll(read, { timeout: 15_000 }).not.toMatchObject({ status: 'queued' });
    return read();
  },
};

async function heldMove(): Promise<Move> {
  const move = await Move.ready(team);
  await move.reconcile('A', 13, exception);
  return move;
}

it.each(Object.entries(routes))(
  'scenario 26: the %s route leaves no event in the target',
  async (_, route) => {
    const { ask } = await serve(await heldMove());
    const outcome = await route(ask, { case: (await Move.ready(team)).case, approved: true });

    expect(outcome.reasons).toMatchObject([{ scope: 'A', owner: team.owner.email }]);
    expect(await ask('/events')).toEqual([]);
  },
);

it.each(Object.entries(routes))(
  'the control: without its gate call, the %s route leaves one',
  async (_, route) => {
    const move = await heldMove();
    const { gate, ask } = await serve(move);
    vi.spyOn(gate, 'authorize').mockResolvedValue({ decision: 'allow', reasons: [] });
    const { operationId } = await route(ask, {});

    expect(await ask('/events')).toMatchObject([{ ledger: 'ledger-0' }]);
    expect(await ok(team.agent.get(`/gate/operations/${operationId}`))).toMatchObject({
      status: 'unauthorized',
    });
  },
);

it('a batch moves the ledgers that are allowed, each once', async () => {
  const { ask } = await serve(await heldMove(), await Move.ready(team));
  const outcomes = await ask('/batch', { ledgers: ['ledger-0', 'ledger-1', 'ledger-1'] });

  expect(outcomes.map(({ status }) => status).sort()).toEqual(['blocked', 'blocked', 'confirmed']);
  expect(await ask('/events')).toMatchObject([{ ledger: 'ledger-1' }]);
  expect((await ask('/cutover', { ledger: 'other' })).error).toContain('no such ledger');
});

it('takes a lost allow for a block, and frees the operation from what the target shows', async () => {
  const { gate, ask } = await serve(await Move.ready(team));
  vi.spyOn(gate, 'authorize').mockImplementationOnce(async (operation) => {
    await Gate.prototype.authorize.call(gate, operation);
    throw new Error('The connection was reset.');
  });

  expect(await routes.direct(ask, {})).toMatchObject({ status: 'blocked' });
  expect(await ask('/events')).toEqual([]);
  expect(await routes.direct(ask, {})).toMatchObject({ status: 'confirmed' });
});

it('a worker goes on after the desk was away for its allow, its readback and its wait', async () => {
  const { gate, ask } = await serve(await Move.ready(team));
  const away = new Error('The desk is restarting.');
  vi.spyOn(gate, 'authorize').mockImplementationOnce(async (operation) => {
    await Gate.prototype.authorize.call(gate, operation);
    throw away;
  });
  vi.spyOn(gate, 'readBack').mockRejectedValueOnce(away).mockRejectedValueOnce(away);
  vi.spyOn(gate, 'waitForChange').mockRejectedValueOnce(away);

  const { id } = await ask('/delegations', { ledger: 'ledger-0' });
  await expect
    .poll(() => ask(`/delegations/${id}`), { timeout: 15_000 })
    .toMatchObject({ status: 'confirmed' });
  expect(await ask('/events')).toHaveLength(1);
});
