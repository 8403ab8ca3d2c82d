import { addFacts } from '@/lib/cases/add-to-case';
import { newFacts } from '@/lib/cases/schema';
import type { JsonObject } from '@/lib/core/json';
import { authorizeAction } from '@/lib/gate/authorize-action';
import { checkAction } from '@/lib/gate/check-action';
import { readBack } from '@/lib/gate/read-back';
import { sendPacket } from '@/lib/packets/send-packet';
import { signRecord } from '@/lib/records/sign-record';
import { writeRecord } from '@/lib/records/write-record';
import { type NewRecord, newRecord } from '@/lib/sources/record-schema';
import type { Stage } from '../stage';
import { actions, declarePolicy, sources } from './policy';
import { tellWriteOffs } from './write-offs';

const DAY = 24 * 60;

type Entry = Partial<NewRecord> & Pick<NewRecord, 'case' | 'version'>;

/** A fictional company moves its accounts to a new ledger. One move is done, one is held, and one waits to be signed. */
export async function tellMigration(stage: Stage): Promise<void> {
  const { people, addColleague, addKey, as } = stage;
  const connector = await addKey('ledger-connector', 'connector', {
    sources: Object.keys(sources),
  });
  const executor = await addKey('cutover-service', 'executor', { actions: Object.keys(actions) });
  const agent = await addKey('migration-agent', 'agent');
  const steward = await addKey('data-steward', 'steward', { domains: ['data-integrity'] });
  await declarePolicy(as(people.admin, 7 * DAY), {
    data: people.owner.email,
    dataDeputy: (await addColleague('Sam Whitlock', 'owner')).email,
    launch: (await addColleague('Ines Duarte', 'owner')).email,
  });

  const push = (ago: number, key: string, entry: Entry) =>
    writeRecord(as(connector, ago), { key, ...newRecord.parse({ state: 'clear', ...entry }) });

  async function prepare(ago: number, move: string, scopes: string[]): Promise<void> {
    await push(ago, 'launch-approval', { case: move, version: 4, content: { by: 'Launch board' } });
    await push(ago, 'security-approval', { case: move, version: 2, content: { findings: 0 } });
    await push(ago, 'cohort-list', { case: move, version: 1, content: { scopes } });
  }

  async function sign(ago: number, entry: Entry & { scope: string }): Promise<void> {
    const { digest } = await push(ago + 20, 'reconciliation', entry);
    const statement = 'Both ledgers agree. I compared the totals and twenty accounts by hand.';
    const receipt = { ...entry, source: 'reconciliation', digest, statement };
    await signRecord(as(people.owner, ago), receipt);
  }

  const done = { case: 'move-81', action: 'cutover', params, operationId: 'co-81-1' };
  const first = { case: done.case, scope: 'cohort-1', version: 7 };
  const firstBooks = books('1,204,377.10');
  await prepare(3 * DAY, done.case, [first.scope]);
  await push(3 * DAY - 30, 'reconciliation', { ...first, content: firstBooks });
  await checkAction(as(agent, 3 * DAY - 35), done);
  await sign(3 * DAY - 70, { ...first, content: firstBooks });
  await authorizeAction(as(executor, 3 * DAY - 75), done);
  await readBack(as(executor, 3 * DAY - 77), {
    operationId: done.operationId,
    outcome: 'confirmed',
    evidence: { liveOn: 'ledger-v2', accounts: 3905 },
  });

  await push(DAY + 120, 'backup-check', {
    case: done.case,
    version: 31,
    content: { restoredRows: 3905 },
  });
  await tellWriteOffs(stage, executor, done.case);

  const held = { case: 'move-88', action: 'cutover', params, operationId: 'co-88-1' };
  const third = { case: held.case, scope: 'cohort-3' };
  const thirdBooks = books('2,140,518.27');
  await prepare(2 * DAY, held.case, ['cohort-2', third.scope]);
  await sign(DAY + 60, {
    case: held.case,
    scope: 'cohort-2',
    version: 9,
    content: books('2,042,388.17'),
  });
  await sign(DAY, { ...third, version: 12, content: thirdBooks });
  await addFacts(as(agent, 120), { key: held.case, ...facts });
  const exception = await push(42, 'reconciliation', {
    ...third,
    version: 13,
    state: 'blocked',
    summary: 'The old ledger shows a $50.01 late fee that the new one lacks.',
    content: {
      ...thirdBooks,
      difference: '50.01 USD',
      exceptions: ['EX-2291: late fee, account 4471'],
    },
  });
  await sendPacket(as(steward, 40), {
    case_id: held.case,
    task_id: 'reconcile-cohort-3',
    claim: 'hold_cutover',
    cohort_id: third.scope,
    source_uri: exception.uri,
    source_digest: exception.digest,
    effective_version: exception.version,
    observed_at: as(steward, 41).now.toISOString(),
    expires_at: as(steward, -DAY).now.toISOString(),
    owner: 'Data integrity',
    expected_readback: 'No cutover event for cohort 3.',
  });
  await authorizeAction(as(executor, 38), held);

  const next = { 'cohort-4': '918,204.55', 'cohort-5': '1,377,940.02' };
  await prepare(200, 'move-92', Object.keys(next));
  for (const [scope, total] of Object.entries(next)) {
    await push(180, 'reconciliation', {
      case: 'move-92',
      scope,
      version: 3,
      content: books(total),
    });
  }
}

const params = { target: 'ledger-v2' };

const issue = 'Move to the new ledger';
const facts = newFacts.parse({
  items: [
    { issue, name: 'Accounts', value: 12_480, source: 'cohort-list' },
    { issue, name: 'Balance to move', value: '4182906.44', currency: 'USD', source: 'ledger' },
    { issue, name: 'Cutover window', value: 'Friday, 22:00', source: 'change-calendar' },
  ],
});

function books(total: string): JsonObject {
  return { balance: `${total} USD`, difference: '0.00 USD' };
}
