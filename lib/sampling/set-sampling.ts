import { isDeepStrictEqual } from 'node:util';
import { HoldpointError } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { subjectOfType } from '@/lib/documents/document-types/put-type';
import { findType } from '@/lib/documents/document-types/read-rules';
import { lockTypes } from '@/lib/documents/lock-types';
import { transact } from '@/lib/events/transact';
import type { SettingsChange } from './schema';
import { settingsOf } from './settings';

/** Each document keeps the rates that it met, so a change reweighs nothing. */
export const setSampling = operation(
  'sampling.set',
  async (ctx, input: Partial<SettingsChange> & { name: string }) => {
    const { name } = await findType(ctx, input.name);

    return transact(ctx, async (tx) => {
      await lockTypes(tx, [name]);
      const before = settingsOf(await findType(tx, name));
      if (input.seen && !isDeepStrictEqual(input.seen, before)) {
        throw new HoldpointError(
          'stale_version',
          `The sampling of ${name} has changed since you read it. Look at it again before you save.`,
        );
      }

      const { acceptedRate, reviewRate, floor: sampleFloor, secondShare, reason = null } = input;
      const data = { acceptedRate, reviewRate, sampleFloor, secondShare };
      const after = settingsOf(await tx.db.documentType.update({ where: { name }, data }));
      if (!isDeepStrictEqual(before, after)) {
        tx.emit({
          type: 'document_type.sampling_changed',
          subjectId: subjectOfType(name),
          data: { name, before, after, reason },
        });
      }
      return after;
    });
  },
);
