import { HoldpointError, invalid } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { actingPerson, operation } from '@/lib/core/operation';
import { replayThresholds } from '../labels/replay-thresholds';
import { lockTypes } from '../lock-types';
import { transact } from '@/lib/events/transact';
import { faultOfRepeat } from './check-rules';
import { subjectOfType } from './put-type';
import { findType, inForce } from './read-rules';
import type { ThresholdChanges } from './schema';
import { viewType } from './type-view';

/** A change ends one row and adds another, so each field keeps the threshold that routed it. */
export const setThresholds = operation(
  'thresholds.set',
  async (ctx, input: ThresholdChanges & { name: string }) => {
    const { id: activatedById } = actingPerson(ctx);
    const { extractor = '', reason } = input;
    refuseRepeats(input.changes.map(({ segment }) => segment));
    const { name, target } = await findType(ctx, input.name);
    const subject = { documentType: name, extractor };

    await transact(ctx, async (tx) => {
      const { db, now } = tx;
      await lockTypes(tx, [name]);
      const active = await db.threshold.findMany({ where: { ...subject, ...inForce } });
      const changes = toChanges(input, new Map(active.map((row) => [row.segment, row.confidence])));
      if (changes.length === 0) return;

      await db.threshold.updateMany({
        where: {
          ...subject,
          endedAt: null,
          segment: { in: changes.map(({ segment }) => segment) },
        },
        data: { endedAt: now },
      });
      const activation = { ...subject, target, activatedById, activatedAt: now, cusumZeroAt: now };
      await db.threshold.createMany({
        data: changes.flatMap(({ segment, after: confidence }) =>
          confidence === null ? [] : { ...activation, id: newId('thr'), segment, confidence },
        ),
      });
      await replayThresholds(tx, subject);
      tx.emit({
        type: 'document_type.thresholds_changed',
        subjectId: subjectOfType(name),
        data: { name, extractor: extractor || null, changes, reason },
      });
    });
    return viewType(ctx, name);
  },
);

interface Change {
  segment: string;
  before: number | null;
  after: number | null;
}

function toChanges({ changes }: ThresholdChanges, active: Map<string, number>): Change[] {
  return changes.flatMap(({ segment, confidence: after, seen }) => {
    const before = active.get(segment) ?? null;
    if (seen !== undefined && seen !== before) {
      throw new HoldpointError(
        'stale_version',
        `The threshold of ${segment} has changed to ${before ?? 'none'} since you read it. Look at it again.`,
      );
    }
    return before === after ? [] : { segment, before, after };
  });
}

function refuseRepeats(segments: string[]): void {
  const errors = segments.flatMap((_, index) => {
    const detail = faultOfRepeat(segments, index);
    return detail ? { pointer: `/changes/${index}/segment`, detail } : [];
  });
  if (errors.length > 0) throw invalid(...errors);
}
