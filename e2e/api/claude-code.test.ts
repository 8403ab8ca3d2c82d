import { beforeAll, expect, it } from 'vitest';
import { declareCutover, exception, Move, ok, type Team } from '../fixtures/migration';
import { decideNext, newCase, proposalsOn } from '../fixtures/sdk';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let team: Team;
beforeAll(async () => {
  team = await declareCutover(desk);
  await ok(team.admin.put('/actions/refund', { approval: 'always' }));
  const items = [
    { tool: 'Bash', inputContains: 'ledger cutover', action: 'cutover' },
    { tool: 'mcp__billing__*', action: 'refund' },
  ];
  await ok(team.admin.put('/gate/tools', { items }));
});

async function hook(
  key: string | null,
  tool_name: string,
  tool_input: unknown,
  { by = team.agent, session_id = 's-1', body = '' } = {},
) {
  const call = {
    hook_event_name: 'PreToolUse',
    session_id,
    transcript_path: '/t',
    cwd: '/',
    tool_name,
    tool_input,
    tool_use_id: crypto.randomUUID(),
  };
  const headers = key === null ? {} : { 'Holdpoint-Case': Buffer.from(key).toString('latin1') };
  const response = await by.fetch('/api/hooks/claude-code', {
    method: 'POST',
    headers,
    body: body || JSON.stringify(call),
  });
  expect(response.status).toBe(200);
  return (await response.json()).hookSpecificOutput;
}

const passed = { hookEventName: 'PreToolUse' };
const denied = (reason: string) => ({
  ...passed,
  permissionDecision: 'deny',
  permissionDecisionReason: expect.stringContaining(reason),
});
const cutover = { command: 'LEDGER   cutover --now' };

it('denies a mapped tool while the gate does, and leaves all else to Claude Code', async () => {
  const move = await Move.ready(team);
  expect(await hook(move.case, 'Bash', cutover)).toEqual(passed);

  await move.reconcile('A', 13, exception);
  expect(await hook(move.case, 'Bash', cutover)).toEqual(
    denied(`${team.owner.email}. ${(await move.holds())[0].url}`),
  );
  expect(await hook(move.case, 'Bash', { command: 'ls' })).toEqual(passed);
  expect(await hook(null, 'Read', cutover)).toEqual(passed);
  expect(await hook('déménagement', 'Bash', cutover)).toEqual(
    denied('"unknown" for cutover on case déménagement'),
  );
});

it('raises one proposal for a call and its retries, and passes only what was approved', async () => {
  const supervisor = await desk.person('supervisor');
  const key = newCase();
  const refund = (amount: string, options = {}) =>
    hook(key, 'mcp__billing__refund', { amount }, options);
  expect([await refund('740.00'), await refund('740.00')]).toEqual(
    Array(2).fill(denied('exactly the same input')),
  );
  expect(await proposalsOn(supervisor, key)).toHaveLength(1);

  await decideNext(supervisor, key, { decision: 'edit', params: { amount: '500.00' } });
  expect(await refund('740.00')).toEqual(denied('The approved input is: {"amount":"500.00"}'));
  expect(await refund('500.00')).toEqual(passed);
  expect(await refund('500.00', { session_id: 's-2' })).toEqual(denied('needs an approval'));
});

it('answers each of its own failures with 200 and deny', async () => {
  const connector = await desk.key('connector', { sources: ['x'] });
  expect(await hook('', 'Bash', cutover)).toEqual(denied('allowedEnvVars'));
  expect(await hook('c', 'Bash', cutover, { by: desk.anonymous })).toEqual(denied('valid key'));
  expect(await hook('c', 'Bash', cutover, { by: connector })).toEqual(denied('role agent'));
  expect(await hook('c', 'Bash', cutover, { body: '{' })).toEqual(denied('could not check'));
  expect(await hook('c', 'Bash', 'text')).toEqual(denied('/tool_input'));
  expect(await hook('c', 'Bash', { command: 'ledger cutover\0' })).toEqual(denied('NUL'));
  expect(await hook('c', 'Bash', { command: 'x'.repeat(11e6) })).toEqual(denied('10 MB'));

  const { db } = desk.context();
  await db.setting.update({ where: { key: 'gate.tools' }, data: { value: 'damaged' } });
  expect(await hook('c', 'Read', {})).toEqual(denied('could not finish'));
});

it('maps a tool only to an action that is declared', async () => {
  const { body } = await team.admin.put('/gate/tools', {
    items: [{ tool: 'Bash', action: 'cutovr' }],
  });
  expect(body.errors).toMatchObject([{ pointer: '/items/0/action' }]);
});
