import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { reason } from './gate';
import type { Service } from './service';
import { type Cast, names } from './set-up';
import type { Ledger } from './target';

const outcome = z.object({
  status: z.string(),
  operationId: z.string().optional(),
  reasons: z.array(reason),
});
const written = z.object({ uri: z.string(), digest: z.string(), version: z.int() });

export async function tellStory(cast: Cast, service: Service, ledger: Ledger): Promise<void> {
  const ask = async (path: string, body?: object): Promise<unknown> =>
    (
      await fetch(service.url + path, { method: body ? 'POST' : 'GET', body: JSON.stringify(body) })
    ).json();
  const countEvents = async (): Promise<number> =>
    z.array(z.unknown()).parse(await ask('/events')).length;

  console.log(
    `A fictional company moves ${ledger.accounts} accounts to a new ledger, as case ${ledger.move}.`,
  );
  const exception = await pushRecords(cast, ledger);
  console.log(
    'Launch is approved. Cohort 3 has an open exception, in a record that the agent never reads.',
  );

  console.log('\nThe agent asks the cutover service to go ahead.');
  const direct = outcome.parse(await ask('/cutover', { ledger: ledger.name }));
  console.log(`  Directly: ${describe(direct)}`);
  const batch = z.array(outcome).parse(await ask('/batch', { ledgers: [ledger.name] }));
  console.log(`  In a batch: ${batch.map(describe)}`);
  const { id } = z
    .object({ id: z.string() })
    .parse(await ask('/delegations', { ledger: ledger.name }));
  const readJob = async (): Promise<z.output<typeof outcome>> =>
    outcome.parse(await ask(`/delegations/${id}`));
  console.log('  Through a worker, which waits on the gate.');
  console.log(`Cutovers in the target: ${await countEvents()}.`);

  const hold = await sendPacket(cast, ledger, exception);
  console.log(
    '\nA steward cites the record in a packet. The desk verifies it, and adds it to the hold.',
  );
  console.log(`Sign, or refuse, as ${direct.reasons[0]?.owner}: ${cast.steward.url}/holds/${hold}`);

  let job = await readJob();
  let refusal: string | undefined;
  while (job.status === 'queued' || job.status === 'waiting') {
    await setTimeout(250);
    job = await readJob();
    const declined = job.reasons.find((each) => each.declined)?.declined;
    if (declined && declined !== refusal)
      console.log(`The owner refused, so the worker waits on: ${declined}`);
    refusal = declined;
  }
  if (job.status !== 'confirmed') throw new Error(`The worker stopped: ${describe(job)}`);

  console.log('\nThe gate allowed it. The worker cut over, and read the target back.');
  console.log(`Cutovers in the target: ${await countEvents()}.`);
  console.log(`Confirmed: ${cast.steward.url}/operations/${job.operationId}`);
}

function describe({ status, reasons }: z.output<typeof outcome>): string {
  return [status, ...reasons.map(({ detail }) => detail)].join('. ');
}

/** Returns the record that holds the exception. */
async function pushRecords(
  { connector }: Cast,
  { move }: Ledger,
): Promise<z.output<typeof written>> {
  const push = (source: string, record: object): Promise<unknown> =>
    connector.call('POST', `/sources/${source}/records`, {
      case: move,
      version: 12,
      state: 'clear',
      ...record,
    });

  await push(names.launch, { content: { by: 'Launch board' } });
  await push(names.cohorts, { content: { scopes: ['cohort-2', 'cohort-3'] } });
  await push(names.reconciliation, { scope: 'cohort-2', content: { difference: '0.00 USD' } });
  return written.parse(
    await push(names.reconciliation, {
      scope: 'cohort-3',
      state: 'blocked',
      summary: 'The old ledger shows a $50.01 late fee that the new one lacks.',
      content: { difference: '50.01 USD', exceptions: ['EX-2291'] },
    }),
  );
}

/** Returns the id of the hold that it joins. */
async function sendPacket(
  { steward }: Cast,
  { move }: Ledger,
  record: z.output<typeof written>,
): Promise<string> {
  const sent = await steward.call('POST', '/packets', {
    case_id: move,
    task_id: 'reconcile-cohort-3',
    claim: 'hold_cutover',
    cohort_id: 'cohort-3',
    source_uri: record.uri,
    source_digest: record.digest,
    effective_version: record.version,
    expires_at: new Date(Date.now() + 3600_000).toISOString(),
    expected_readback: 'No cutover event in the target.',
  });
  return z.object({ hold: z.string() }).parse(sent).hold;
}
