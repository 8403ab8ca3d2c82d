import { canonicalDigest } from '@/lib/core/digest';
import { describeFieldError } from '@/lib/core/error';
import type { Holdpoint } from './client';
import type { NewEscalation } from './inputs';
import type { Proposal } from './outputs';
import { at, type CallOptions } from './transport';

export interface ApprovalRequest extends Omit<NewEscalation, 'trigger' | 'proposal'> {
  action: string;
  /** Names this one execution. It must be the same after a restart, and differ for the next. */
  operationId: string;
  params: object;
  /** By default policy_exception. */
  trigger?: NewEscalation['trigger'];
}

/** Asks once for each operation and exact parameters, however often and however much later it is called. Other parameters withdraw what still waits. */
export async function propose(
  desk: Holdpoint,
  request: ApprovalRequest,
  { signal }: CallOptions = {},
): Promise<string> {
  const { action, operationId, params, trigger = 'policy_exception', ...handoff } = request;
  if (!operationId) throw new TypeError('An approval is for one operation. Give its operationId.');

  const proposal = { action, operationId, params };
  const earlier = await proposalsFor(desk, { case: request.case, action, operationId }, signal);
  const known = earlier.find(
    ({ proposedParams }) => canonicalDigest(proposedParams) === canonicalDigest(params),
  );
  if (known) return known.id;

  for (const { id } of earlier.filter(({ status }) => status === 'pending')) {
    const body = { reason: 'The agent has proposed other parameters for this operation.' };
    await desk.request('POST', at`/proposals/${id}/withdraw`, { body, signal });
  }

  const idempotencyKey = canonicalDigest({ case: request.case, proposal });
  const created = await desk.escalate(
    { ...handoff, trigger, proposal },
    { signal, idempotencyKey },
  );
  if (created.proposal) return created.proposal.id;
  throw new TypeError(
    `The desk could not read the proposal. ${created.warnings.map(describeFieldError).join(' ')}`,
  );
}

/** Proposes an action, and waits for the decision. After a crash, call it again. */
export async function requestApproval(
  desk: Holdpoint,
  request: ApprovalRequest,
  options?: CallOptions,
): Promise<Proposal> {
  return desk.waitForProposal(await propose(desk, request, options), options);
}

/** Newest first. */
export function proposalsFor(
  desk: Holdpoint,
  query: Pick<ApprovalRequest, 'case' | 'action' | 'operationId'>,
  signal?: AbortSignal,
): Promise<Proposal[]> {
  return desk.list('/proposals', { query, signal });
}

/** What a model is told of a proposal that it may not act on. */
export function describeRefusal({ status, reason, params }: Proposal): string {
  const why = reason ? ` The reason given: ${reason}` : '';
  if (status === 'rejected') return `A supervisor rejected this call, and it has not run.${why}`;
  if (status !== 'approved')
    return `This call was not approved (${status}), and it has not run.${why}`;
  return `This call has not run. A supervisor would allow it only with these arguments: ${JSON.stringify(params)}${why}`;
}
