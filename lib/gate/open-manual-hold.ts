import { lockCaseByKey } from '@/lib/cases/lock-case';
import { invalid } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { viewHold } from '@/lib/holds/hold-view';
import type { NewHold } from '@/lib/holds/schema';
import { findOrOpenHold } from '@/lib/holds/store-hold';
import { checkDomain } from '@/lib/sources/domains';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { flagInFlight } from './follow-change';

/** Stops every action on a case, until someone who answers for the domain closes it. */
export const openManualHold = operation('holds.open', (ctx, input: NewHold) =>
  transact(ctx, async (tx) => {
    const { domain: domainKey, reason } = input;
    const { id: personId, name } = actingPerson(tx);
    await holdPolicySteady(tx);
    const errors = await checkDomain(tx, domainKey);
    if (errors.length > 0) throw invalid(...errors);

    const { id: caseId } = await lockCaseByKey(tx, input.case);
    const detail = `${name} holds this case: “${reason}”`;
    const hold = await findOrOpenHold(
      tx,
      caseId,
      { kind: 'manual', personId, domainKey, reason },
      { code: 'manual_hold', detail, domainKey, actions: [], refused: [] },
    );
    await flagInFlight(tx, caseId, { domainKey, what: `${name} put the case on hold` });
    return viewHold(tx, hold);
  }),
);
