import { DeskError } from './errors';
import type { NewEscalation } from './inputs';
import type { CreatedEscalation } from './outputs';
import type { CallOptions } from './transport';

type Handoff = CallOptions & { body: NewEscalation };

const LATEST_MESSAGES = 200;
const SHORTENED = `The request was too large, so only its latest ${LATEST_MESSAGES} messages were sent.`;
const BARE = 'The customer asked for a person. The details were too large to send.';

/**
 * A customer who asked for a person must reach one, so their request is sent again with less. Not
 * so one with a proposal, which nobody should decide without its facts.
 */
export async function escalateWithinLimits(
  request: Handoff,
  send: (request: Handoff) => Promise<CreatedEscalation>,
): Promise<CreatedEscalation> {
  const { body, idempotencyKey } = request;
  const { trigger, proposal, transcript } = body;
  if (trigger !== 'customer_request' || proposal) return send(request);

  async function sendLess(
    less: NewEscalation,
    detail: string,
    refusal: unknown,
  ): Promise<CreatedEscalation> {
    const code = refusal instanceof DeskError && refusal.code;
    if (code !== 'too_large' && code !== 'too_deep') throw refusal;
    // Each form has a key of its own, so that a repeated call takes the same way.
    const key = idempotencyKey && `${idempotencyKey} ${detail}`;
    const created = await send({ ...request, body: less, idempotencyKey: key });
    return { ...created, warnings: [{ pointer: '', detail }, ...created.warnings] };
  }

  const latest = Array.isArray(transcript) ? transcript.slice(-LATEST_MESSAGES) : undefined;
  return send(request)
    .catch((refusal: unknown) => sendLess({ ...body, transcript: latest }, SHORTENED, refusal))
    .catch((refusal: unknown) =>
      sendLess({ case: body.case, trigger, summary: BARE }, BARE, refusal),
    );
}
