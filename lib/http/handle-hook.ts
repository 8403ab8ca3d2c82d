import type { NextRequest } from 'next/server';
import { HoldpointError } from '@/lib/core/error';
import { limits } from '@/lib/core/limits';
import { SECOND } from '@/lib/core/time';
import { orInvalid, validateShape } from '@/lib/core/validate';
import { visitorContext } from '@/lib/server/visitor-context';
import { checkToolCall } from '@/lib/tool-calls/check-tool-call';
import { CASE_HEADER, DEADLINE_SECONDS } from '@/lib/tool-calls/hook-settings';
import { toolCall } from '@/lib/tool-calls/schema';
import { requireKey } from './authenticate';
import { toRefusal } from './problem';
import { decodeJson, readBytes } from './read-body';

/**
 * Claude Code's PreToolUse hook. It runs the tool after any answer but a 2xx with "deny", so every
 * failure here is answered like that. A call that passes gets no "allow", which would also skip
 * the user's own permission prompt.
 */
export async function handleClaudeCodeHook(request: NextRequest): Promise<Response> {
  const obstacles = await beforeDeadline(findObstacles(request)).catch((error: unknown) => [
    `Holdpoint could not check this call, so it is blocked. ${toRefusal(error).message}`,
  ]);
  const denial = { permissionDecision: 'deny', permissionDecisionReason: obstacles.join('\n') };
  return Response.json({
    hookSpecificOutput: { hookEventName: 'PreToolUse', ...(obstacles.length > 0 && denial) },
  });
}

async function findObstacles(request: NextRequest): Promise<string[]> {
  const visitor = visitorContext(request.headers);
  const actor = await requireKey(visitor, request);
  const call = orInvalid(
    validateShape(toolCall, decodeJson(await readBytes(request, limits.jsonBytes))),
  );
  // A header arrives as one character for each byte.
  const caseKey = Buffer.from(request.headers.get(CASE_HEADER) ?? '', 'latin1').toString();
  return checkToolCall({ ...visitor, actor, clock: () => new Date() }, { ...call, case: caseKey });
}

function beforeDeadline<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const late = new HoldpointError(
      'unavailable',
      `The gate took over ${DEADLINE_SECONDS} seconds.`,
    );
    const timer = setTimeout(reject, DEADLINE_SECONDS * SECOND, late);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
