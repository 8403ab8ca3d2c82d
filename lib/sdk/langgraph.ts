import { Command, type LangGraphRunnableConfig, type StateSnapshot } from '@langchain/langgraph';
import { type AdapterOptions, askDesk } from './adapters/ask-desk';
import { findPauses } from './adapters/find-pauses';
import { inTurn } from './adapters/in-turn';
import { threadOf } from './adapters/threads';
import type { Proposal } from './outputs';

/** A compiled graph, or an agent from LangChain's `createAgent`. */
interface Graph<State> {
  invoke(input: never, config: never): Promise<State>;
  getState(config: never, options: { subgraphs: true }): unknown;
  interruptBefore?: string | PropertyKey[];
  interruptAfter?: string | PropertyKey[];
}

export interface ResumeOptions extends AdapterOptions {
  /** What an `interrupt()` of your own returns. By default true if it was approved unedited, and otherwise false. */
  answer?(proposal: Proposal): unknown;
  /** After a crash: also goes on from a step that was cut off. Nothing else may be running the thread. */
  recover?: boolean;
}

/**
 * Takes a paused thread to its end: each interrupt goes to the desk, and the decision resumes it.
 * Calling it again does no harm, because each answer is addressed to the interrupt that asked for it.
 */
export async function resumeOnDesk<State>(
  graph: Graph<State>,
  config: LangGraphRunnableConfig,
  options: ResumeOptions,
): Promise<State> {
  const { thread, case: key } = threadOf(config);
  // A config that names a checkpoint would bring the same pause back for ever.
  const { checkpoint_id, checkpoint_map, ...configurable } = config.configurable ?? {};
  // The decision must be in a checkpoint before the tool runs.
  const latest = { durability: 'sync', signal: options.signal, ...config, configurable } as never;
  const hasBreakpoints = Boolean(graph.interruptBefore?.length || graph.interruptAfter?.length);

  return inTurn(`thread ${thread}`, async () => {
    for (let mayRecover = options.recover && !hasBreakpoints; ; mayRecover = false) {
      options.signal?.throwIfAborted();
      const state = (await graph.getState(latest, { subgraphs: true })) as StateSnapshot;
      if (state.tasks.length === 0) return state.values as State;

      const pauses = findPauses(state, thread, options.answer);
      if (pauses.length === 0 && !mayRecover) {
        throw new Error(
          `Thread ${thread} is at no interrupt(). It is running, or at a static breakpoint, which the desk does not answer. If its process has died, pass \`recover: true\`.`,
        );
      }
      const paused = { case: key, transcript: pauses[0]?.messages ?? [] };
      const decided = await askDesk(
        options,
        paused,
        pauses.flatMap(({ requests }) => requests),
      );
      const answers = pauses.map(({ id, question, requests }) => [
        id,
        question.answer(requests.flatMap((each) => decided.get(each) ?? [])),
      ]);
      await graph.invoke(
        (answers.length > 0 ? new Command({ resume: Object.fromEntries(answers) }) : null) as never,
        latest,
      );
    }
  });
}
