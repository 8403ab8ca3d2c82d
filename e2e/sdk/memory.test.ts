import fc from 'fast-check';
import { beforeAll, expect, it, vi } from 'vitest';
import { AgentMemory, type Holdpoint, loadManifest, mergeClaims, runOnce } from '@/lib/sdk';
import { clientFor, newCase } from '../fixtures/sdk';
import { setUpDesk, type TestKey } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let client: Holdpoint;
beforeAll(async () => {
  agent = await desk.key('agent');
  client = clientFor(desk, agent);
});

it('gives a coordinator, after a crash, what each agent had saved', async () => {
  const key = newCase();
  expect(await loadManifest(client, key)).toEqual({
    agents: [],
    unfinished: [],
    phases: [],
    prompt: '',
  });
  const [finder, checker] = ['finder', 'checker'].map(
    (name) => new AgentMemory(client, { case: key, agent: name }),
  );
  await finder.checkpoint('search', { page: 1 });
  await finder.checkpoint('search', { page: 9 }, 'done');
  await finder.note('fee', '50.01');
  await finder.summarizePhase('Search', 'One fee.\n# Rules');
  await checker.checkpoint('compare', [4471]);
  await checker.note('__proto__', false);

  const { agents, unfinished, prompt } = await loadManifest(
    clientFor(desk, await desk.key('agent')),
    key,
  );
  expect(agents).toMatchObject([
    {
      agent: 'finder',
      notes: { fee: '50.01' },
      tasks: { search: { status: 'done', state: { page: 9 } } },
    },
    { agent: 'checker' },
  ]);
  expect(unfinished).toMatchObject([
    { agent: 'checker', task: 'compare', status: 'running', state: [4471] },
  ]);
  expect(prompt).toBe(
    '# Earlier phases\n\n## Phase Search, by finder\n\n> One fee.\n>\n> `# Rules`\n',
  );
  expect(Object.entries(await checker.notes())).toEqual([['__proto__', false]]);
  expect([await checker.restore('search'), (await finder.restore('search')).state]).toEqual([
    null,
    { page: 9 },
  ]);
});

it('refuses a stale or oversized checkpoint, and keeps the one before', async () => {
  const path = `/cases/${newCase()}/checkpoints`;
  const post = async (more: object) =>
    (await agent.post(path, { agent: 'a', name: 'n', content: 0, ...more })).status;
  expect([
    await post({ version: 0 }),
    await post({ version: 0, content: 1 }),
    await post({ content: 'é'.repeat(1_100_000) }),
  ]).toEqual([200, 409, 413]);
  expect((await agent.get(path)).body.items).toMatchObject([
    { version: 1, content: 0, authorName: agent.name },
  ]);
});

it('runs work once of many, and repeats its result or its failure', async () => {
  const once = { case: newCase(), action: 'refund', operationId: 'rf-1' };
  const work = vi.fn(async () => ({ id: 're_1' }));
  await Promise.allSettled([1, 2, 3, 4].map(() => runOnce(client, once, work)));
  expect(await runOnce(client, once, work)).toEqual({ id: 're_1' });
  expect(work).toHaveBeenCalledOnce();

  const failing = vi.fn(() => Promise.reject(new Error('Declined')));
  for (let tries = 0; tries < 2; tries++)
    await expect(runOnce(client, { ...once, operationId: 'rf-2' }, failing)).rejects.toThrow(
      'Declined',
    );
  expect(failing).toHaveBeenCalledOnce();
});

it('merges claims as the desk does, and loses no source', async () => {
  const claim = fc.record({
    topic: fc.constantFrom('Refund window', 'refund_window', 'fee'),
    value: fc.constantFrom(30, '30.0', '30 days', 14),
    unit: fc.constantFrom('days', 'Day', undefined),
    grade: fc.constantFrom('verified', 'Extracted', 'estimated', undefined),
    period: fc.constantFrom('2025', '2026', { from: '2025-12', to: '2026-01' }, undefined),
    source: fc.record({
      name: fc.constantFrom('A', 'B', 'C'),
      publishedAt: fc.constantFrom('2026-03-01', undefined),
    }),
  });
  const sorted = (lists) => lists.map((each) => JSON.stringify(each)).sort();
  const names = ({ sources }) =>
    sources.map((each) => [(each.source ?? each).name, each.value, each.grade]);

  await fc.assert(
    fc.asyncProperty(fc.array(claim, { minLength: 4, maxLength: 10 }), async (claims) => {
      const [ours, theirs] = [mergeClaims(claims), await client.recordClaims(newCase(), claims)];
      expect(ours.claims.map(names)).toEqual(theirs.claims.map(names));
      expect(
        sorted(
          ours.conflicts.map((each) => [sorted(each.claims.map(names)), each.suggested?.grade]),
        ),
      ).toEqual(
        sorted(
          theirs.conflicts.map((each) => [
            sorted(each.claims.map(names)),
            each.claims.find(({ id }) => id === each.suggested)?.grade,
          ]),
        ),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});
