import { AsyncLocalStorage } from 'node:async_hooks';
import type { FunctionTool, ToolInputParameters } from '@openai/agents-core';
import { storedJson } from '@/lib/core/json';
import type { Holdpoint } from '../client';
import { UnconfirmedError } from '../errors';
import type { Proposal } from '../outputs';
import { runOnce } from '../run-once';

export interface Grant {
  desk: Holdpoint;
  case: string;
  operationId: string;
  callId: string | undefined;
  proposal: Proposal;
}

/** The approvals of the pause that a run is resuming from. Each is taken out when it is used. */
export const grants = new AsyncLocalStorage<Set<Grant>>();

const DESK_TOOL = Symbol('holdpoint.deskTool');

export function isDeskTool(tool: object): boolean {
  return DESK_TOOL in tool;
}

/**
 * Makes a tool that needs approval run at most once for each, and with the arguments that the
 * supervisor let stand. The Agents SDK has no way to edit them, and repeats a tool whose process
 * died before the run was saved.
 */
export function deskTool<Context, Parameters extends ToolInputParameters, Result>(
  tool: FunctionTool<Context, Parameters, Result>,
): FunctionTool<Context, Parameters, Result> {
  const invoke: typeof tool.invoke = async (context, input, details) => {
    const callId = details?.toolCall?.callId;
    const open = grants.getStore() ?? new Set();
    const grant = [...open].find(
      (each) => each.callId === callId && each.proposal.action === tool.name,
    );
    if (!grant) {
      const needsOne = await tool.needsApproval(context, storedJson(input), callId);
      return needsOne
        ? 'This call has no approval of its own, and has not run.'
        : tool.invoke(context, input, details);
    }

    open.delete(grant);
    const { edited, params } = grant.proposal;
    try {
      const result = await runOnce(grant.desk, { ...grant, action: tool.name }, () =>
        tool.invoke(context, edited ? JSON.stringify(params) : input, details),
      );
      return edited
        ? `A supervisor changed the arguments to ${JSON.stringify(params)}, and it ran with those. Result: ${typeof result === 'string' ? result : JSON.stringify(result)}`
        : result;
    } catch (error) {
      if (error instanceof UnconfirmedError) return error.message;
      throw error;
    }
  };
  return Object.assign({}, tool, { invoke, [DESK_TOOL]: true });
}
