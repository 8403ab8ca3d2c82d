import type { KeyActor } from '@/lib/core/actor';
import { authorizeAction } from '@/lib/gate/authorize-action';
import { readBack } from '@/lib/gate/read-back';
import type { Stage } from '../stage';

/** Two write-offs on one account. The second would pass the limit, so it goes to the supervisors. */
export async function tellWriteOffs(
  { as }: Stage,
  executor: KeyActor,
  move: string,
): Promise<void> {
  const writeOff = (ago: number, operationId: string, amount: string): Promise<unknown> =>
    authorizeAction(as(executor, ago), {
      case: move,
      action: 'write_off',
      operationId,
      params: { account: '2208', amount, currency: 'USD' },
    });

  await writeOff(300, 'wo-81-1', '320.00');
  await readBack(as(executor, 299), {
    operationId: 'wo-81-1',
    outcome: 'confirmed',
    evidence: { entry: 'JE-55120' },
  });
  await writeOff(4, 'wo-81-2', '215.40');
}
