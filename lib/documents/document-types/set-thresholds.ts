import { invalid } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { lockTypes } from '../lock-types';
import {
  type Change,
  changedMeanwhile,
  changeThresholds,
  confidenceInForce,
  findCurrent,
} from '../thresholds/change-thresholds';
import { faultOfRepeat } from './check-rules';
import { findType } from './read-rules';
import type { ThresholdChanges } from './schema';
import { viewType } from './type-view';

/** By hand, so uncertified. Giving the confidence that is in force changes nothing. */
export const setThresholds = operation(
  'thresholds.set',
  async (ctx, input: ThresholdChanges & { name: string }) => {
    const { extractor = '', reason } = input;
    refuseRepeats(input.changes.map(({ segment }) => segment));
    const { name, target } = await findType(ctx, input.name);
    const subject = { documentType: name, extractor };

    await transact(ctx, async (tx) => {
      await lockTypes(tx, [name]);
      const current = await findCurrent(tx, subject);
      const changes = input.changes.flatMap(({ segment, confidence, seen }): Change[] => {
        const from = current.get(segment);
        const before = confidenceInForce(from);
        if (seen !== undefined && seen !== before) throw changedMeanwhile({ segment, from });

        if (confidence === null) return from ? [{ segment, from, to: null }] : [];
        const to = { confidence, target, attempt: null };
        return confidence === before ? [] : [{ segment, from, to }];
      });
      if (changes.length === 0) return;
      await changeThresholds(tx, subject, changes, { decision: 'set', reason });
    });
    return viewType(ctx, name);
  },
);

function refuseRepeats(segments: string[]): void {
  const errors = segments.flatMap((_, index) => {
    const detail = faultOfRepeat(segments, index);
    return detail ? { pointer: `/changes/${index}/segment`, detail } : [];
  });
  if (errors.length > 0) throw invalid(...errors);
}
