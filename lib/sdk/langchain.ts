import { isDeepStrictEqual } from 'node:util';
import { type Command, isGraphBubbleUp } from '@langchain/langgraph';
import { type AgentMiddleware, createMiddleware, ToolMessage } from 'langchain';
import { operationIdOf, threadOf } from './adapters/threads';
import { describeRefusal, proposalsFor } from './approvals';
import type { Holdpoint } from './client';
import { UnconfirmedError } from './errors';
import type { Proposal } from './outputs';
import { runOnce } from './run-once';

export { resumeOnDesk, type ResumeOptions } from './langgraph';

type Said = Pick<ToolMessage, 'content' | 'status'>;

/**
 * Runs each call of these tools at most once, and only as it was approved, if it went to the desk.
 * LangGraph alone would run a tool again whose process died before the next checkpoint. List it
 * after `humanInTheLoopMiddleware`.
 */
export function runToolsOnce({
  desk,
  tools,
}: {
  desk: Holdpoint;
  tools: { name: string }[];
}): AgentMiddleware {
  if (!tools.every((tool) => tool.name))
    throw new TypeError('Give the tools themselves, not their names.');

  return createMiddleware({
    name: 'HoldpointRunToolsOnce',
    async wrapToolCall(request, handler) {
      const { toolCall, state, runtime } = request;
      const { name: action, id = '', args } = toolCall;
      if (!tools.some(({ name }) => name === action)) return handler(request);

      const { thread, case: key } = threadOf(runtime);
      const operation = {
        case: key,
        action,
        operationId: operationIdOf(thread, state.messages, toolCall),
      };
      const [proposal] = await proposalsFor(desk, operation);

      let fresh: ToolMessage | Command | undefined;
      const said = await runOnce(
        desk,
        { ...operation, isPause: isGraphBubbleUp },
        async (): Promise<Said> => {
          if (proposal && !covers(proposal, args))
            return { status: 'error', content: describeRefusal(proposal) };
          fresh = await handler(request);
          return ToolMessage.isInstance(fresh)
            ? { content: fresh.content, status: fresh.status }
            : { content: 'Done.' };
        },
      ).catch((error: unknown): Said => {
        if (error instanceof UnconfirmedError) return { status: 'error', content: error.message };
        throw error;
      });
      return fresh ?? new ToolMessage({ ...said, name: action, tool_call_id: id });
    },
  });
}

/** A tool's schema may have added its defaults to an edit. */
function covers({ status, params }: Proposal, args: Record<string, unknown>): boolean {
  return (
    status === 'approved' &&
    Object.entries(params).every(([name, value]) => isDeepStrictEqual(args[name], value))
  );
}
