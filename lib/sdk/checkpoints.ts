import type { CheckpointKind } from '@/lib/checkpoints/schema';
import type { Holdpoint } from './client';
import type { Checkpoint } from './outputs';
import { at } from './transport';

export interface Shelf {
  case: string;
  kind: CheckpointKind;
  agent?: string;
  name?: string;
}

export function listSaved(
  desk: Holdpoint,
  { case: key, ...query }: Shelf,
  signal?: AbortSignal,
): Promise<Checkpoint[]> {
  return desk.list(at`/cases/${key}/checkpoints`, { query, signal });
}

/** With `version`, it is refused unless it replaces just that one. */
export function save(
  desk: Holdpoint,
  { case: key, ...place }: Required<Shelf>,
  content: unknown,
  version?: number,
): Promise<Omit<Checkpoint, 'content'>> {
  return desk.request('POST', at`/cases/${key}/checkpoints`, {
    body: { ...place, content: content ?? null, version },
  });
}
