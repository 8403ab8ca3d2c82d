import { groupBy } from '@/lib/core/group-by';
import { inline, quote } from '@/lib/core/markdown';
import { listSaved } from './checkpoints';
import type { Holdpoint } from './client';
import { byName, type Progress, toProgress } from './memory';
import type { Json } from './outputs';
import type { CallOptions } from './transport';

export interface AgentManifest {
  agent: string;
  notes: Record<string, Json>;
  tasks: Record<string, Progress>;
}

export interface Manifest {
  agents: AgentManifest[];
  /** The tasks to take up again: those that were running, and those that failed. */
  unfinished: (Progress & { agent: string; task: string })[];
  phases: { agent: string; phase: string; summary: string }[];
  /** The phases' summaries as Markdown, for the next agents. Empty without any. */
  prompt: string;
}

/** Where every agent on a case had got to. It is read from what they saved, so it cannot fall behind. */
export async function loadManifest(
  desk: Holdpoint,
  caseKey: string,
  { signal }: CallOptions = {},
): Promise<Manifest> {
  const [tasks = [], notes = [], summaries = []] = await Promise.all(
    (['checkpoint', 'scratchpad', 'summary'] as const).map((kind) =>
      listSaved(desk, { case: caseKey, kind }, signal),
    ),
  );
  const agents = groupBy([...tasks, ...notes], ({ agent }) => agent).map((saved) => ({
    agent: saved[0].agent,
    notes: byName(
      saved.filter(({ kind }) => kind === 'scratchpad'),
      ({ content }) => content,
    ),
    tasks: byName(
      saved.filter(({ kind }) => kind === 'checkpoint'),
      toProgress,
    ),
  }));
  const phases = summaries.map(({ agent, name, content }) => ({
    agent,
    phase: name,
    summary: typeof content === 'string' ? content : JSON.stringify(content),
  }));
  const blocks = phases.flatMap(({ agent, phase, summary }) => [
    `## Phase ${inline(phase)}, by ${inline(agent)}`,
    quote(summary),
  ]);

  return {
    agents,
    unfinished: tasks
      .map((saved) => ({ agent: saved.agent, task: saved.name, ...toProgress(saved) }))
      .filter(({ status }) => status !== 'done'),
    phases,
    prompt: blocks.length > 0 ? `${['# Earlier phases', ...blocks].join('\n\n')}\n` : '',
  };
}
