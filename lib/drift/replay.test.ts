import fc from 'fast-check';
import { expect, test } from 'vitest';
import { watch } from '@/lib/stats/cusum';
import { type Change, replay } from './replay';

const now = new Date('2026-03-01T09:00:00Z');
const settings = { target: 0.05, now };
const label = fc.record({
  documentId: fc.constantFrom(...'abcdefghijkl'),
  wrong: fc.option(fc.boolean()),
  receivedAt: fc.constant(now),
});

test('however labels change, the scores are those of the labels that stand, each once', () => {
  const follows = (changes: Change[]): void => {
    const standing = new Map<string, boolean>();
    let stored = replay({ rest: [] }, [], settings).observations;

    for (const change of changes) {
      if (change.wrong === null) standing.delete(change.documentId);
      else standing.set(change.documentId, change.wrong);

      const found = stored.findIndex(({ documentId }) => documentId === change.documentId);
      const kept = found < 0 ? stored : stored.slice(0, found);
      const stretch = { start: kept.at(-1), rest: stored.slice(kept.length) };
      const { observations, isAlarm } = replay(stretch, [change], settings);
      stored = [...kept, ...observations];

      const { scores, alarmAt } = watch([...standing.values()], settings.target);
      expect(stored).toMatchObject(scores.map((cusum, index) => ({ cusum, position: index + 1 })));
      expect(isAlarm).toBe(alarmAt !== null);
      if (isAlarm) return;
    }
  };
  fc.assert(fc.property(fc.array(label, { maxLength: 60, size: 'max' }), follows), { seed: 5 });
});
