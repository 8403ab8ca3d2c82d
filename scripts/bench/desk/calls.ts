import { ok } from '@/e2e/fixtures/migration';
import { refundEscalation } from '@/e2e/fixtures/refund-escalation';
import { httpClient } from '@/e2e/support/http-client';
import { reach } from '@/lib/cli/open-storage';
import { readSettings } from '@/lib/cli/settings';
import { startBareApp } from './bare-app';
import { castOn, declareGate, gateRequest } from './cast';
import { type Database, withDesk } from './databases';
import { percentile, printHeading, printRatio, sideBySide } from './timing';

const ROUNDS = 500;

export function measureCalls(database: Database): Promise<void> {
  return withDesk(database, async (desk) => {
    const cast = await castOn(desk);
    await declareGate(cast);
    const { connection, release } = await reach(readSettings(desk.env).storage, 'command');
    const bare = await startBareApp(connection);

    const calls: [name: string, path: string, body: (round: number) => object][] = [
      [
        'Escalation: case and trigger',
        '/escalations',
        (round) => ({ case: `asked-${round}`, trigger: 'customer_request' }),
      ],
      [
        'Escalation: with transcript, fact, attempts and proposal',
        '/escalations',
        (round) => refundEscalation(`order-${round}`),
      ],
      ['Gate check', '/gate/check', () => gateRequest],
    ];
    printHeading(
      `Single calls on ${database.name}`,
      'Median, ms',
      'Bare route',
      'Holdpoint',
      'Ratio',
    );
    for (const [name, path, body] of calls) {
      const [baseline, measured] = await sideBySide(
        ROUNDS,
        (round) => ok(httpClient(bare.url).post('/insert', body(round))),
        (round) => ok(cast.agent.post(path, body(round))),
      );
      printRatio(name, percentile(baseline, 0.5), percentile(measured, 0.5), 3);
    }
    await bare.stop().then(release);
  });
}
