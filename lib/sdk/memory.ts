import type { CheckpointKind } from '@/lib/checkpoints/schema';
import { isJsonObject } from '@/lib/core/json';
import { listSaved, save } from './checkpoints';
import type { Holdpoint } from './client';
import type { Checkpoint, Json } from './outputs';

const statuses = ['running', 'done', 'failed'] as const;

export interface Progress {
  status: (typeof statuses)[number];
  state: Json;
  savedAt: string;
}

/** A place for one piece of text, such as a paused run. */
export interface Slot {
  load(): Promise<string | null | undefined>;
  save(text: string): Promise<unknown>;
}

/** What one agent keeps on a case. It outlives the agent's context and its process, and people see it there. */
export class AgentMemory {
  constructor(
    private readonly desk: Holdpoint,
    private readonly owner: { case: string; agent: string },
  ) {}

  /** Writes a finding to the scratchpad, over any of the same name. */
  async note(name: string, finding: unknown): Promise<void> {
    await this.#save('scratchpad', name, finding);
  }

  async notes(): Promise<Record<string, Json>> {
    return byName(
      await listSaved(this.desk, { ...this.owner, kind: 'scratchpad' }),
      ({ content }) => content,
    );
  }

  /** Saves how far a task has got. */
  async checkpoint(
    task: string,
    state: unknown,
    status: Progress['status'] = 'running',
  ): Promise<void> {
    await this.#save('checkpoint', task, { status, state: state ?? null });
  }

  async restore(task: string): Promise<Progress | null> {
    const saved = await this.#load('checkpoint', task);
    return saved ? toProgress(saved) : null;
  }

  /** For the agents of the next phase, through the manifest. */
  async summarizePhase(phase: string, summary: string): Promise<void> {
    await this.#save('summary', phase, summary);
  }

  slot(name: string): Slot {
    return {
      load: async () => (await this.#load('memory', name))?.content?.toString(),
      save: (text) => this.#save('memory', name, text),
    };
  }

  #save(kind: CheckpointKind, name: string, content: unknown): Promise<unknown> {
    return save(this.desk, { ...this.owner, kind, name }, content);
  }

  async #load(kind: CheckpointKind, name: string): Promise<Checkpoint | undefined> {
    if (!name?.trim()) throw new TypeError('Give the name that it was saved under.');
    return (await listSaved(this.desk, { ...this.owner, kind, name }))[0];
  }
}

/** One that was saved through the API alone has no status, and counts as running. */
export function toProgress({ content, savedAt }: Checkpoint): Progress {
  const { status: said, state } = isJsonObject(content) ? content : {};
  const status = statuses.find((each) => each === said);
  return status && state !== undefined
    ? { status, state, savedAt }
    : { status: 'running', state: content, savedAt };
}

export function byName<Value>(
  saved: Checkpoint[],
  read: (each: Checkpoint) => Value,
): Record<string, Value> {
  return Object.fromEntries(saved.map((each) => [each.name, read(each)]));
}
