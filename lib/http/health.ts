import { setTimeout as delay } from 'node:timers/promises';
import { HoldpointError } from '@/lib/core/error';
import { SECOND } from '@/lib/core/time';
import { headSequence } from '@/lib/events/log-watcher';
import { visitorContext } from '@/lib/server/visitor-context';
import { problemResponse } from './problem';

/** A database that has gone without closing its connections never answers at all. */
const PATIENCE = 5 * SECOND;

export async function handleHealth(request: Request): Promise<Response> {
  const isReady = await Promise.race([
    headSequence(visitorContext(request.headers).db).then(
      () => true,
      () => false,
    ),
    delay(PATIENCE, false, { ref: false }),
  ]);
  if (isReady) return Response.json({ status: 'ok' });
  return problemResponse(new HoldpointError('unavailable', 'The database does not answer.'));
}
