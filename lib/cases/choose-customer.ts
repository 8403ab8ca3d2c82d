import { isDeepStrictEqual } from 'node:util';
import { HoldpointError, invalid } from '@/lib/core/error';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { singlesOut } from './candidates';
import type { CustomerChoice } from './details-schema';
import { findCase, lockCaseByKey } from './lock-case';

export const chooseCustomer = operation(
  'escalations.work',
  (ctx, { key, candidates, index, identifiers }: CustomerChoice & { key: string }) =>
    transact(ctx, async (tx) => {
      const { id: caseId } = await lockCaseByKey(tx, key);
      const stored = await findCase(tx, key);
      if (!isDeepStrictEqual(storedJson<JsonObject[]>(stored.candidates ?? '[]'), candidates)) {
        const message = 'The matching customers have changed since you saw them. Read them again.';
        throw new HoldpointError('stale_version', message);
      }

      const chosen = candidates[index];
      if (!chosen) throw invalid({ pointer: '/index', detail: 'No candidate has this index.' });
      if (!singlesOut(candidates, index, identifiers)) {
        const detail = 'These do not tell this customer from the others. Ask for another.';
        throw invalid({ pointer: '/identifiers', detail });
      }

      // Someone named earlier under another id was a guess, and none of it describes this customer.
      const before = storedJson<JsonObject>(stored.customer ?? '{}');
      const known = before.id == null || isDeepStrictEqual(before.id, chosen.id) ? before : {};
      await tx.db.case.update({
        where: { id: caseId },
        data: { customer: JSON.stringify({ ...known, ...chosen }), candidates: null },
      });
      tx.emit({
        type: 'case.customer_chosen',
        subjectId: caseId,
        caseId,
        data: { customer: chosen, identifiers: [...new Set(identifiers)] },
      });
      return { done: true as const };
    }),
);
