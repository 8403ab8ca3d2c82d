import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { refundWindow } from '../fixtures/claims';
import { declareCutover, exception, Move, ok } from '../fixtures/migration';
import { refundEscalation } from '../fixtures/refund-escalation';
import { newCase } from '../fixtures/sdk';
import { setUpDesk, type TestKey } from '../support/vitest';

const desk = setUpDesk();

describe.each([
  ['modern', { pin: '2026-07-28' }],
  ['legacy', 'legacy'],
])('a %s client', (era, mode) => {
  async function connect({ token }: TestKey) {
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
    await client.connect(
      new StreamableHTTPClientTransport(new URL('/api/mcp', desk.url), {
        requestInit: { headers: { Authorization: `Bearer ${token}` } },
      }),
    );
    onTestFinished(() => client.close());
    expect(client.getProtocolEra()).toBe(era);
    return {
      client,
      call: (name: string, args: object) => client.callTool({ name, arguments: args }),
    };
  }

  it('sees the tools of its role, and none that decides', async () => {
    const toolsOf = async (key: TestKey) => (await (await connect(key)).client.listTools()).tools;
    const tools = await toolsOf(await desk.key('agent'));
    expect(tools.map(({ name }) => name)).toEqual([
      'escalate',
      'wait_for_escalation',
      'wait_for_proposal',
      'record_facts',
      'record_claims',
      'get_context',
      'get_escalation_criteria',
      'check_gate',
    ]);
    expect(tools[0].inputSchema.required).toEqual(['case', 'trigger']);
    expect(
      (await toolsOf(await desk.key('executor', { actions: ['x'] }))).map(({ name }) => name),
    ).toEqual(['check_gate']);
    expect(await toolsOf(await desk.key('connector', { sources: ['x'] }))).toEqual([]);
  });

  it('escalates once for a call that is sent twice, and waits for the decision', async () => {
    const { call } = await connect(await desk.key('agent'));
    const supervisor = await desk.person('supervisor');
    const args = { ...refundEscalation(newCase()), idempotencyKey: 'première\n' };
    const { structuredContent: created } = await call('escalate', args);
    expect(created.warnings).toEqual([]);
    expect((await call('escalate', args)).structuredContent).toEqual(created);
    expect(
      (await call('wait_for_proposal', { id: created.proposal.id, wait: 0 })).structuredContent
        .status,
    ).toBe('pending');

    const waits = Promise.all([
      call('wait_for_proposal', created.proposal),
      call('wait_for_escalation', { id: created.id }),
    ]);
    await ok(
      supervisor.post(`/proposals/${created.proposal.id}/decision`, { decision: 'approve' }),
    );
    await ok(supervisor.post(`/escalations/${created.id}/resolve`, { outcome: 'handed_back' }));
    expect((await waits).map(({ structuredContent }) => structuredContent.status)).toEqual([
      'approved',
      'handed_back',
    ]);
  });

  it('records facts and claims, and reads them back as context', async () => {
    const { call } = await connect(await desk.key('agent'));
    const key = `../${newCase()}?a=$&#`;
    await call('record_facts', {
      case: key,
      items: [{ name: 'Fee', value: '50.01', currency: 'USD' }],
    });
    expect(
      (await call('record_claims', { case: key, items: [refundWindow(30), refundWindow(14)] }))
        .structuredContent.conflicts,
    ).toHaveLength(1);
    expect((await call('get_context', { case: key, budget: 10 })).content[0].text).toMatch(
      /50\.01.*budget of 10 /s,
    );
    expect((await call('get_escalation_criteria', {})).structuredContent.prompt).toContain(
      'policy_gap',
    );
  });

  it('tells the model what is wrong, and loses no request for a person', async () => {
    const { call } = await connect(await desk.key('agent'));
    const refusal = (text: string) => ({
      isError: true,
      content: [{ text: expect.stringContaining(text) }],
    });
    expect(await call('escalate', { case: 'c', trigger: 'angry' })).toMatchObject(
      refusal('The four triggers'),
    );
    expect(await call('get_context', { case: '..' })).toMatchObject(refusal('/case'));
    expect(await call('wait_for_proposal', {})).toMatchObject(refusal('/id: This is required'));
    const { structuredContent } = await call('escalate', {
      case: newCase(),
      trigger: 'customer_request',
      facts: 'many',
      budget: '$50',
    });
    expect(structuredContent.warnings.map(({ pointer }) => pointer)).toEqual(['/facts', '/budget']);
  });

  it('checks the gate', async () => {
    const team = await declareCutover(desk);
    const move = await Move.ready(team);
    await move.reconcile('A', 13, exception);
    const { call } = await connect(team.agent);
    expect(
      (await call('check_gate', { case: move.case, action: 'cutover' })).structuredContent,
    ).toMatchObject({ decision: 'deny', reasons: [{ scope: 'A' }] });
  });
});

it('takes a key, and neither a session nor another site', async () => {
  const post = { method: 'POST', body: '{}' };
  const agent = await desk.key('agent');
  const replies = await Promise.all([
    desk.anonymous.fetch('/api/mcp', post),
    (await desk.person('supervisor')).fetch('/api/mcp', post),
    agent.fetch('/api/mcp', { ...post, headers: { origin: 'https://other.example' } }),
    agent.fetch('/api/mcp'),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([401, 401, 403, 405]);
});
