import { AsyncLocalStorage } from 'node:async_hooks';
import { listSaved, save } from './checkpoints';
import type { Holdpoint } from './client';
import { DeskError, messageOf, UnconfirmedError } from './errors';

interface Once {
  case: string;
  action: string;
  operationId: string;
  /** True of an error that pauses the work before its effect, so that it may start again. */
  isPause?(error: unknown): boolean;
}

type Entry<Result> =
  | { status: 'started' }
  | { status: 'paused' }
  | { status: 'done'; result: Result }
  | { status: 'failed'; error: string };

const running = new AsyncLocalStorage<string>();

/** Within `runOnce`, and so within an adapter's tool: the id to give to `guard` or to a provider. */
export function currentOperationId(): string | undefined {
  return running.getStore();
}

/**
 * Runs work at most once, by a journal on the case. A repeat gets the first result, as JSON. If the
 * first left none, as when its process died, nobody knows whether it took effect: the case is
 * escalated, and this throws an UnconfirmedError.
 */
export async function runOnce<Result>(
  desk: Holdpoint,
  once: Once,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const { case: key, action, operationId, isPause } = once;
  if (!operationId?.trim()) throw new TypeError('Give the operationId that is to run once.');

  const place = { case: key, kind: 'tool_run', agent: action, name: operationId } as const;
  const [saved] = await listSaved(desk, place);
  const entry = saved?.content as Entry<Result> | undefined;
  if (entry?.status === 'done') return entry.result;
  if (entry?.status === 'failed') throw new Error(entry.error);
  if (entry?.status === 'started') throw await escalateUnknown(desk, once);

  try {
    await save(desk, place, { status: 'started' }, saved?.version ?? 0);
  } catch (error) {
    if (error instanceof DeskError && error.code === 'stale_version')
      return runOnce(desk, once, work);
    throw error;
  }

  // An ending that cannot be saved leaves "started", which is safe.
  const end = (ending: Entry<Result>): Promise<unknown> =>
    save(desk, place, ending).catch(() => {});
  try {
    const result = await running.run(operationId, work);
    await end({ status: 'done', result });
    return result;
  } catch (error) {
    await end(
      isPause?.(error) ? { status: 'paused' } : { status: 'failed', error: messageOf(error) },
    );
    throw error;
  }
}

async function escalateUnknown(
  desk: Holdpoint,
  { case: key, action, operationId }: Once,
): Promise<UnconfirmedError> {
  await desk.escalate(
    {
      case: key,
      trigger: 'no_progress',
      title: `Did ${action} take effect?`.slice(0, 200),
      summary: `The agent started ${action} (operation ${operationId}), and no result was recorded. It has not run it again. Check the target, and tell the agent.`,
    },
    { idempotencyKey: `unknown ${key} ${action} ${operationId}` },
  );
  return new UnconfirmedError(operationId, 'unknown');
}
