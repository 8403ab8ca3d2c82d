import { canonicalDigest, sha256 } from '@/lib/core/digest';
import { HoldpointError } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { orInvalid, validate } from '@/lib/core/validate';
import { checkAction } from '@/lib/gate/check-action';
import { checkRequest, type GateRequest, type Reason } from '@/lib/gate/schema';
import { CASE_HEADER } from './hook-settings';
import { actionsFor } from './match-tool';
import type { ToolCall } from './schema';
import { findToolRules } from './tool-rules';

type CallOnCase = ToolCall & { case: string };

/** What stands in the way of a tool call, in words for the model. Nothing, for a tool that no rule maps. */
export const checkToolCall = operation(
  'gate.check',
  async (ctx, call: CallOnCase): Promise<string[]> => {
    const actions = actionsFor(call, await findToolRules(ctx));
    if (actions.length > 0 && call.case === '') {
      throw new HoldpointError(
        'invalid',
        `The ${CASE_HEADER} header is missing or empty. A variable in it must be set, and listed in allowedEnvVars.`,
      );
    }

    const obstacles: string[] = [];
    for (const action of actions) {
      const asked = orInvalid(
        validate(checkRequest, { case: call.case, action, params: call.tool_input }),
      );
      const request = { ...asked, operationId: await operationIdOf(ctx, call, asked) };
      const { decision, reasons } = await checkAction(ctx, request);
      if (decision === 'allow') continue;

      obstacles.push(
        `The gate answers "${decision}" for ${action} on case ${asked.case}.`,
        ...reasons.map((reason) => `- ${describe(ctx, reason)}`),
        ...(await describeEdit(ctx, request)),
        `The case: ${ctx.url}/cases/${encodeURIComponent(asked.case)}`,
      );
    }
    return obstacles;
  },
);

/**
 * A retry has a new `tool_use_id`, and must still meet its approval. So within a session the input
 * names the operation, as does the input that a supervisor has edited it into.
 */
async function operationIdOf(
  { db }: Context,
  call: ToolCall,
  request: GateRequest,
): Promise<string> {
  const own = checkRequest.shape.operationId.safeParse(call.tool_input.operationId).data;
  if (own) return own;

  const session = `claude-${sha256(call.session_id).slice(0, 12)}-`;
  const approved = await db.proposal.findFirst({
    where: {
      case: { key: request.case },
      action: request.action,
      operationId: { startsWith: session },
      paramsDigest: canonicalDigest(request.params),
      status: 'approved',
    },
  });
  return approved?.operationId ?? session + canonicalDigest(request).slice(0, 20);
}

async function describeEdit({ db }: Context, request: GateRequest): Promise<string[]> {
  const { action, operationId, params } = request;
  const edited = await db.proposal.findFirst({
    where: {
      case: { key: request.case },
      action,
      operationId,
      status: 'approved',
      paramsDigest: { not: canonicalDigest(params) },
    },
  });
  return edited ? [`The approved input is: ${edited.params}`] : [];
}

function describe({ url }: Context, { detail, owner, hold, proposal, declined }: Reason): string {
  const parts = [
    detail,
    declined && `Its owner has refused: ${declined}`,
    owner && `It is with ${owner}.`,
    hold && `${url}/holds/${hold}`,
    proposal && 'Once it is approved, call the tool again with exactly the same input.',
  ];
  return parts.filter(Boolean).join(' ');
}
