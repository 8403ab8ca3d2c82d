import { expect, it } from 'vitest';
import { packageRoot } from '@/lib/db/package-root';
import { Move, declareCutover, ok } from '../fixtures/migration';
import { decideNext, lossyProxy, newCase, pendingOn, proposalsOn, receiver } from '../fixtures/sdk';
import { launch } from '../support/processes';
import { restart } from '../support/restart';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk({});

/** `-S` leaves out every installed package. */
function python(args: string[], env: object = {}) {
  return launch('python3', ['-S', '-B', ...args], {
    cwd: packageRoot,
    env: {
      ...desk.env,
      HOLDPOINT_URL: desk.url,
      PYTHONPATH: 'examples/python',
      no_proxy: '*',
      ...env,
    },
  });
}

it.each([
  [{ decision: 'edit' }, /approved\.\nRefunded 500\.00 USD.*already authorised.*ledger: 1/s],
  [{ decision: 'reject' }, /rejected\.\nThe gate answers "deny".*ledger: 0/s],
])('the example runs by one command (%j)', async (decision, story) => {
  const supervisor = await desk.person('supervisor');
  const example = python(['examples/python/refund.py']);
  const open = async () => (await ok(supervisor.get('/escalations?status=open'))).items;
  await expect.poll(open, { timeout: 60_000 }).toHaveLength(1);

  const [{ case: key, proposals }] = await open();
  await decideNext(supervisor, key, {
    ...decision,
    params: { ...proposals[0].params, amount: '500.00' },
  });
  expect(await example.exited).toEqual({
    code: 0,
    stderr: '',
    stdout: expect.stringMatching(story),
  });
});

it('resumes a wait after the server’s death, and asks once in two processes', async () => {
  const [agent, supervisor, key] = [
    await desk.key('agent'),
    await desk.person('supervisor'),
    newCase(),
  ];
  const program = `from holdpoint import *\nprint(Holdpoint(retries=0).request_approval("${key}", "refund", "rf-1", {"n": 1})["status"])`;
  const first = python(['-c', program], { HOLDPOINT_KEY: agent.token });
  await pendingOn(supervisor, key);
  await restart(desk, 'SIGKILL');
  await decideNext(supervisor, key, { decision: 'approve' });

  expect((await first.exited).stdout).toBe('approved\n');
  expect((await python(['-c', program], { HOLDPOINT_KEY: agent.token }).exited).stdout).toBe(
    'approved\n',
  );
  expect(await proposalsOn(supervisor, key)).toHaveLength(1);
});

it('repeats an escalation whose answer was lost, and it takes effect once', async () => {
  const agent = await desk.key('agent');
  const proxy = await lossyProxy(desk, () => proxy.requests.length === 1);
  const program = `
from holdpoint import *
desk = Holdpoint()
created = desk.escalate("${newCase()}", "no_progress")
print(created["joined"])
try: desk.wait_for_escalation(created["id"], timeout=0.1)
except TimeoutError: print("unfinished")`;
  expect(
    (await python(['-c', program], { HOLDPOINT_KEY: agent.token, HOLDPOINT_URL: proxy.url }).exited)
      .stdout,
  ).toBe('False\nunfinished\n');
});

it('guards: a lost allow and a redirect both block, and the next try runs', async () => {
  const team = await declareCutover(desk);
  const move = await Move.ready(team);
  const program = `
from holdpoint import *
target = []
@Holdpoint().guard("cutover", lambda params: "${move.case}", lambda *_: {"outcome": "confirmed" if target else "no_effect"})
def cut_over(params, operation_id): target.append(params)
for _ in range(2):
    try: cut_over({}, "co-1")
    except Blocked as blocked: print(blocked.decision)
print(len(target))`;
  const run = async ({ url }) =>
    (
      await python(['-c', program], { HOLDPOINT_KEY: team.executor.token, HOLDPOINT_URL: url })
        .exited
    ).stdout;

  const redirecting = await receiver((response) =>
    response.writeHead(302, { location: '/in' }).end(),
  );
  expect(await run(redirecting)).toBe('unknown\nunknown\n0\n');
  expect(redirecting.requests).toHaveLength(2);
  const proxy = await lossyProxy(desk, () => proxy.requests.length === 1);
  expect(await run(proxy)).toBe('unknown\n1\n');
});

it('gets a customer to a person although the transcript is too long', async () => {
  const program = `
from holdpoint import Holdpoint
created = Holdpoint().escalate("${newCase()}", "customer_request", transcript=[{"role": "user"}] * 5001)
print(created["status"], created["warnings"][0]["detail"])`;
  const { stdout } = await python(['-c', program], {
    HOLDPOINT_KEY: (await desk.key('agent')).token,
  }).exited;
  expect(stdout).toMatch(/^open .*only its latest 200 messages/);
});
