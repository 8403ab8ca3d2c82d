import { ALARM_AT, nextScore } from '@/lib/stats/cusum';

export interface Observation {
  documentId: string;
  position: number;
  wrong: boolean;
  cusum: number;
  receivedAt: Date;
  observedAt: Date;
}

/** What a label says now, where the watch has it otherwise or not at all. */
export interface Change extends Pick<Observation, 'documentId' | 'receivedAt'> {
  /** Null when it is no longer final. */
  wrong: boolean | null;
}

export interface Replay {
  /** They take the place of all that come after `start`. They end at an alarm. */
  observations: Observation[];
  isAlarm: boolean;
}

export interface Stretch {
  /** The last observation that no change touches, if there is one. */
  start?: Pick<Observation, 'position' | 'cusum'>;
  /** All that come after it, in order. */
  rest: Observation[];
}

/** Scores a stretch again. A changed label keeps its place, and a new one goes at the end. */
export function replay(
  { start = { position: 0, cusum: 0 }, rest }: Stretch,
  changes: Change[],
  { target, now }: { target: number; now: Date },
): Replay {
  const labels = new Map<string, Change & { observedAt: Date }>(
    rest.map((observation) => [observation.documentId, observation]),
  );
  for (const change of changes) {
    const observedAt = labels.get(change.documentId)?.observedAt ?? now;
    labels.set(change.documentId, { ...change, observedAt });
  }

  const observations: Observation[] = [];
  let { position, cusum } = start;
  for (const { documentId, wrong, receivedAt, observedAt } of labels.values()) {
    if (wrong === null) continue;
    position += 1;
    cusum = nextScore(cusum, wrong, target);
    observations.push({ documentId, position, wrong, cusum, receivedAt, observedAt });
    if (cusum >= ALARM_AT) return { observations, isAlarm: true };
  }
  return { observations, isAlarm: false };
}
