import { HoldpointError } from '@/lib/core/error';
import { headSequence } from '@/lib/events/log-watcher';
import { visitorContext } from '@/lib/server/visitor-context';
import { problemResponse } from './problem';

export async function handleHealth(request: Request): Promise<Response> {
  try {
    await headSequence(visitorContext(request.headers).db);
    return Response.json({ status: 'ok' });
  } catch {
    return problemResponse(new HoldpointError('unavailable', 'The database does not answer.'));
  }
}
