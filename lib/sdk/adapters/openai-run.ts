import {
  type AgentInputItem,
  RunContext,
  Runner,
  RunResult,
  RunState,
  type RunToolApprovalItem,
} from '@openai/agents-core';
import { z } from 'zod';
import { canonicalDigest } from '@/lib/core/digest';
import { isJsonObject, storedJson } from '@/lib/core/json';
import { describeRefusal } from '../approvals';
import type { Slot } from '../memory';
import { type AdapterOptions, askDesk, type ToolRequest } from './ask-desk';
import { inTurn } from './in-turn';
import { type Grant, grants, isDeskTool } from './openai-tool';
import { operationIdFrom } from './threads';

export interface RunOptions<Context> extends AdapterOptions {
  case: string;
  /** Names this one run, with its one input. */
  runId: string;
  /** Keeps the paused run, which holds the whole conversation and its context. One for each run. */
  store: Slot;
  runner?: Runner;
  context?: Context;
}

/** The count of pauses tells apart two requests that a model has given one call id. */
const savedRun = z.object({ run: z.string(), pause: z.int(), state: z.string() });

type AnyAgent = Parameters<Runner['run']>[0];

/**
 * Runs an agent to its end: each approval goes to the desk, and the decision resumes the run. Called
 * again, as after a crash, it goes on from what `store` holds.
 */
export function runOnDesk<Root extends AnyAgent, Context = undefined>(
  agent: Root,
  input: string | AgentInputItem[],
  options: RunOptions<Context>,
): Promise<RunResult<Context, Root>> {
  const { runId, store, runner = new Runner(), context, signal } = options;

  if (!runId || !store)
    throw new TypeError('Give the run a runId and a store, so that it can be resumed.');

  return inTurn(`run ${options.case} ${runId}`, async () => {
    const run = canonicalDigest({ runId, input });
    const saved = await load(store, run);
    let pause = saved?.pause ?? 0;
    let paused = saved && (await restore(agent, saved.state, context));
    // The Agents SDK will not run a state that has ended.
    if (paused?.getInterruptions().length === 0) return new RunResult(paused);

    for (;;) {
      const granted = paused ? await decide(paused, pause, options) : new Set<Grant>();
      const result = await grants.run(granted, () =>
        runner.run<Root, Context>(agent, paused ?? input, { context, signal }),
      );
      paused = result.state;
      await store.save(JSON.stringify({ run, pause: ++pause, state: paused.toString() }));
      if (result.interruptions.length === 0) return result;
    }
  });
}

async function load(store: Slot, run: string): Promise<z.output<typeof savedRun> | undefined> {
  const text = await store.load();
  const saved = text ? savedRun.parse(storedJson(text)) : undefined;
  if (saved && saved.run !== run)
    throw new TypeError(
      'This store holds another run, or other input. Give each its own runId and store.',
    );
  return saved;
}

/** A saved context is a JSON copy, without its functions and clients. */
function restore<Context, Root extends AnyAgent>(
  agent: Root,
  state: string,
  context: Context | undefined,
): Promise<RunState<Context, Root>> {
  return context === undefined
    ? RunState.fromString(agent, state)
    : RunState.fromStringWithContext(agent, state, new RunContext<Context>(context));
}

async function decide<Context, Root extends AnyAgent>(
  state: RunState<Context, Root>,
  pause: number,
  options: RunOptions<Context>,
): Promise<Set<Grant>> {
  const { desk, case: key, runId } = options;
  const requests = state.getInterruptions().map((item, index) => ({
    ...toRequest(item),
    item,
    takesEdits: item.agent.tools.some((tool) => tool.name === item.name && isDeskTool(tool)),
    operationId: operationIdFrom([key, runId, pause, index, callIdOf(item)]),
  }));

  const granted = new Set<Grant>();
  for (const [{ item, operationId, takesEdits }, proposal] of await askDesk(
    options,
    { case: key, transcript: state.history },
    requests,
  )) {
    if (proposal.status === 'approved' && (takesEdits || !proposal.edited)) {
      state.approve(item);
      granted.add({ desk, case: key, operationId, callId: callIdOf(item), proposal });
    } else {
      state.reject(item, { message: describeRefusal(proposal) });
    }
  }
  return granted;
}

/** A shell, computer or patch call has no arguments, and shows its whole request. */
function toRequest({
  name,
  arguments: text,
  rawItem,
}: RunToolApprovalItem): Pick<ToolRequest, 'action' | 'params'> {
  const action = name ?? rawItem.type;
  if (text === undefined) return { action, params: rawItem };
  try {
    const params = storedJson(text);
    return { action, params: isJsonObject(params) ? params : { input: params } };
  } catch {
    return { action, params: { input: text } };
  }
}

function callIdOf({ rawItem }: RunToolApprovalItem): string | undefined {
  return 'callId' in rawItem ? rawItem.callId : rawItem.id;
}
