import { limits } from '@/lib/core/limits';
import { type ApprovalRequest, propose } from '../approvals';
import type { Holdpoint } from '../client';
import type { Proposal } from '../outputs';

export interface ToolRequest extends Pick<
  ApprovalRequest,
  'action' | 'operationId' | 'params' | 'title' | 'summary'
> {
  takesEdits: boolean;
}

export interface AdapterOptions {
  desk: Holdpoint;
  /** What else the supervisor should see, such as the customer and facts. */
  handoff?: Omit<ApprovalRequest, 'case' | 'action' | 'operationId' | 'params'>;
  /** Ends the wait. The run stays paused, and can be taken up again. */
  signal?: AbortSignal;
}

/** Puts all of a pause's requests on the desk, and then waits for each decision. */
export async function askDesk<Request extends ToolRequest>(
  { desk, handoff, signal }: AdapterOptions,
  paused: { case: string; transcript: readonly object[] },
  requests: Request[],
): Promise<Map<Request, Proposal>> {
  const transcript = paused.transcript.slice(-limits.messagesPerTranscript);
  const asked = new Map<Request, string>();
  for (const request of requests) {
    const { action, operationId, params, title, takesEdits } = request;
    const said = handoff?.summary ?? request.summary;
    const summary = takesEdits
      ? said
      : `${said ?? ''} This agent cannot take an edit, and treats one as a rejection.`.trim();
    asked.set(
      request,
      await propose(
        desk,
        { title, transcript, ...handoff, summary, case: paused.case, action, operationId, params },
        { signal },
      ),
    );
  }

  const decided = new Map<Request, Proposal>();
  for (const [request, id] of asked)
    decided.set(request, await desk.waitForProposal(id, { signal }));
  return decided;
}
