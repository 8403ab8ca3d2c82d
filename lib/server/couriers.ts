import { log } from '@/lib/core/log';
import type { Context } from '@/lib/core/operation';
import { stopping } from '@/lib/core/stopping';
import { findSubscriptionsDue, sendNext } from '@/lib/deliveries/send-next';

const underWay = new Set<string>();

/**
 * For a timer. Each subscription gets a courier of its own, which nobody waits for, so a receiver
 * that hangs delays neither the others nor the timers.
 */
export async function sendCouriers(ctx: Context): Promise<void> {
  for (const id of await findSubscriptionsDue(ctx)) {
    if (underWay.has(id)) continue;
    underWay.add(id);
    void deliverAll(ctx, id)
      .catch(
        (error: unknown) =>
          stopping.signal.aborted || log.error({ error, subscriptionId: id }, 'Could not deliver.'),
      )
      .finally(() => underWay.delete(id));
  }
}

async function deliverAll(ctx: Context, id: string): Promise<void> {
  const clock = (): Date => new Date();
  let goesOn = true;
  while (goesOn && !stopping.signal.aborted)
    goesOn = await sendNext({ ...ctx, now: clock(), clock }, id);
}
