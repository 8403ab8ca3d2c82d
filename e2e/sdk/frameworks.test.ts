import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { packageRoot } from '@/lib/db/package-root';
import type { Holdpoint } from '@/lib/sdk';
import { langchainRun } from '../fixtures/agents/langchain';
import { openaiRun } from '../fixtures/agents/openai';
import { ledgerOf, type Scene } from '../fixtures/agents/refund-tool';
import { ok } from '../fixtures/migration';
import { clientFor, decideNext, newCase, pendingOn, proposalsOn } from '../fixtures/sdk';
import { launch } from '../support/processes';
import { removeFolder, temporaryFolder } from '../support/storage';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let key: TestKey;
let client: Holdpoint;
let supervisor: TestPerson;
beforeAll(async () => {
  key = await desk.key('agent');
  client = clientFor(desk, key);
  supervisor = await desk.person('supervisor');
});

async function sceneOf(...turns: string[][]): Promise<Scene> {
  const folder = await temporaryFolder();
  onTestFinished(() => removeFolder(folder));
  return { case: newCase(), folder, turns };
}

const approve = { decision: 'approve' };
const edit = { decision: 'edit', params: { amount: '500.00' }, reason: 'Less the discount.' };
const paid = (scene: Scene) => ledgerOf(scene).map(({ amount }) => amount);

describe.each([
  ['batched', langchainRun('batched')],
  ['per_call', langchainRun('per_call')],
  ['openai', openaiRun],
])('%s', (framework, run) => {
  function spawn(scene: Scene) {
    const args = [
      '--import',
      'tsx',
      'e2e/fixtures/agents/main.ts',
      framework,
      JSON.stringify(scene),
    ];
    return launch(process.execPath, args, {
      cwd: packageRoot,
      env: { HOLDPOINT_URL: desk.url, HOLDPOINT_KEY: key.token },
    });
  }

  it('shows each call on the desk, and approves, edits and rejects them apart', async () => {
    const scene = await sceneOf(['10.00', '740.00', '900.00']);
    const told = run(client, scene);
    await expect.poll(() => proposalsOn(supervisor, scene.case)).toHaveLength(3);
    expect(JSON.stringify((await client.getCase(scene.case)).messages[0])).toMatch(
      /"role":"user".*arrived broken/,
    );
    expect(paid(scene)).toEqual([]);

    const decisions = {
      '10.00': approve,
      '740.00': edit,
      '900.00': { decision: 'reject', reason: 'Paid before.' },
    };
    const proposals = await proposalsOn(supervisor, scene.case);
    for (const { id, params } of proposals)
      await ok(supervisor.post(`/proposals/${id}/decision`, decisions[params.amount]));

    expect(await told).toEqual(
      expect.arrayContaining([
        'Paid 10.00.',
        expect.stringContaining('Paid 500.00.'),
        expect.stringMatching(/rejected.*Paid before/),
      ]),
    );
    expect(paid(scene).sort()).toEqual(['10.00', '500.00']);
    for (const { operationId } of ledgerOf(scene))
      expect(proposals.map((each) => each.operationId)).toContain(operationId);
  });

  it('runs nothing on an edit that the tool cannot take, or on a proposal left undecided', async () => {
    const scene = await sceneOf(['740.00'], ['741.00']);
    const told = run(client, scene, ['approve', 'reject']);
    await decideNext(supervisor, scene.case, edit);
    const { escalationId } = await pendingOn(supervisor, scene.case);
    expect((await ok(supervisor.get(`/escalations/${escalationId}`))).summary).toBe(
      'This agent cannot take an edit, and treats one as a rejection.',
    );
    await ok(supervisor.post(`/escalations/${escalationId}/resolve`, { outcome: 'handed_back' }));

    expect(await told).toEqual([
      expect.stringContaining('only with these arguments: {"amount":"500.00"}'),
      expect.stringContaining('not approved (expired)'),
    ]);
    expect(paid(scene)).toEqual([]);
  });

  it('never answers the next request, though identical, with a decision that is delivered twice', async () => {
    const scene = await sceneOf(['740.00'], ['740.00']);
    const first = spawn(scene);
    const decided = await decideNext(supervisor, scene.case, approve);
    const next = await pendingOn(supervisor, scene.case);
    first.child.kill('SIGKILL');
    await first.exited;

    // As a webhook's handler would, on each of two more deliveries of the first decision.
    const again = Promise.all([run(client, scene), run(client, scene)]);
    expect(next.operationId).not.toBe(decided.operationId);
    await decideNext(supervisor, scene.case, { decision: 'reject' });
    for (const told of await again)
      expect(told).toEqual(['Paid 740.00.', expect.stringContaining('rejected')]);
    expect(paid(scene)).toEqual(['740.00']);
    expect(await proposalsOn(supervisor, scene.case)).toHaveLength(2);
  });

  it('takes up a decision that was made while its process was dead', async () => {
    const scene = await sceneOf(['740.00']);
    const waiting = spawn(scene);
    await pendingOn(supervisor, scene.case);
    waiting.child.kill('SIGKILL');
    await waiting.exited;
    await decideNext(supervisor, scene.case, approve);

    expect(await run(client, scene)).toEqual(['Paid 740.00.']);
    expect(await run(client, scene)).toEqual(['Paid 740.00.']);
    expect(paid(scene)).toEqual(['740.00']);
    expect(await proposalsOn(supervisor, scene.case)).toHaveLength(1);
  });

  it.each([
    ['after the tool', 'Paid 740.00.', ['policy_exception']],
    ['in the tool', 'may have taken effect', ['policy_exception', 'no_progress']],
  ])('pays once when it is killed %s', async (dies, result, triggers) => {
    const scene = await sceneOf(['740.00']);
    const doomed = spawn({ ...scene, dies });
    const { escalationId } = await decideNext(supervisor, scene.case, approve);
    expect(await doomed.exited).toMatchObject({ code: null, stderr: '' });

    expect(await run(client, scene)).toEqual([expect.stringContaining(result)]);
    expect(paid(scene)).toEqual(['740.00']);
    const { handoffs } = await ok(supervisor.get(`/escalations/${escalationId}`));
    expect(handoffs.map(({ trigger }) => trigger)).toEqual(triggers);
  });
});
