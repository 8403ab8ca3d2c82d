import { setTimeout as sleep } from 'node:timers/promises';
import { ok } from '@/e2e/fixtures/migration';
import { refundEscalation } from '@/e2e/fixtures/refund-escalation';
import { type HttpClient, httpClient } from '@/e2e/support/http-client';
import { startServer } from '@/e2e/support/processes';
import { type Cast, castOn, declareGate, gateRequest } from './cast';
import { type Database, withDesk } from './databases';
import { percentile, printHeading, printRatio, printRow, timeOf } from './timing';

const DECISIONS = 60;
const WAITERS = 1000;
const POLL_SECONDS = 25;

async function propose({ agent }: Cast): Promise<string> {
  const { proposal } = await ok(
    agent.post<{ proposal: { id: string } }>('/escalations', refundEscalation(crypto.randomUUID())),
  );
  return `/proposals/${proposal.id}`;
}

/** From sending the decision until the agent has its answer. */
async function timeDecisions(
  name: string,
  cast: Cast,
  waiter: HttpClient,
  most: number,
): Promise<void> {
  const times: number[] = [];
  for (let n = 0; n < DECISIONS; n++) {
    const path = await propose(cast);
    const waiting = ok(waiter.get(`${path}?wait=${POLL_SECONDS}`));
    // Uneven, so that decisions fall anywhere between two looks at the log.
    await sleep(50 + ((n * 97) % 250));
    const deciding = ok(cast.person.post(`${path}/decision`, { decision: 'approve' }));
    times.push(await timeOf(() => waiting));
    await deciding;
  }
  const p95 = percentile(times, 0.95);
  printRow(
    name,
    percentile(times, 0.5),
    p95,
    p95 < most ? `under ${most}` : `**not under ${most}**`,
  );
}

export function measureDecisions(database: Database): Promise<void> {
  return withDesk(database, async (desk) => {
    const cast = await castOn(desk);
    printHeading(
      `From a decision to the waiting agent, on ${database.name}`,
      'ms',
      'Median',
      'p95',
      'Target',
    );
    await timeDecisions('One instance', cast, cast.agent, 100);
    if (!database.isServer) return;

    const second = await startServer({ env: desk.env });
    await timeDecisions(
      'Across two',
      cast,
      httpClient(second.url, { authorization: `Bearer ${cast.agent.token}` }),
      500,
    );
    await second.stop();
  });
}

/** Each polls again as soon as its wait ends, and their ends are spread evenly. */
function startWaiters({ agent }: Cast, paths: string[], signal: AbortSignal): Promise<unknown> {
  return Promise.all(
    paths.map(async (path, n) => {
      await sleep(5 * n);
      for (
        let seconds = 5 + (POLL_SECONDS * n) / paths.length;
        !signal.aborted;
        seconds = POLL_SECONDS
      ) {
        await ok(agent.get(`${path}?wait=${seconds}`));
      }
    }),
  );
}

export function measureWaiters(database: Database): Promise<void> {
  return withDesk(database, async (desk) => {
    const cast = await castOn(desk);
    await declareGate(cast);
    const paths: string[] = [];
    while (paths.length < WAITERS) paths.push(await propose(cast));
    await ok(cast.person.get('/escalations?q=settled'));

    const others = async (): Promise<void> => {
      await ok(cast.person.get('/escalations?status=open&limit=20'));
      await ok(cast.agent.post('/gate/check', gateRequest));
    };
    async function sample(): Promise<number[]> {
      const times: number[] = [];
      for (const end = Date.now() + 10_000; Date.now() < end;) times.push(await timeOf(others));
      return times;
    }

    await sample();
    const before = await sample();
    const leaving = new AbortController();
    const waiters = startWaiters(cast, paths, leaving.signal);
    await sleep(10_000);
    const during = [...(await sample()), ...(await sample())];
    leaving.abort();
    await waiters;
    const alone = [...before, ...(await sample())];

    printHeading(
      `With ${WAITERS} agents waiting, on ${database.name}`,
      'A list and a gate check, ms',
      'None waiting',
      'All waiting',
      'Ratio',
    );
    printRatio('Median', percentile(alone, 0.5), percentile(during, 0.5), 1.2);
    printRatio('p95', percentile(alone, 0.95), percentile(during, 0.95), 1.2);
  });
}
