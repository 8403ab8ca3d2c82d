import { findCase, lockCase } from '@/lib/cases/lock-case';
import { refuseIf } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { actingPerson, operation } from '@/lib/core/operation';
import { later } from '@/lib/core/time';
import { transact } from '@/lib/events/transact';
import { findPolicy } from '@/lib/gate/actions';
import { whyNotAttest } from '@/lib/gate/attestable';
import { knownAt } from '@/lib/gate/checklist';
import { ATTESTATION_LIFE } from '@/lib/gate/gather-consent';
import { gatherInputs } from '@/lib/gate/gather-inputs';
import { endHold } from '@/lib/holds/store-hold';
import { requireFreshSignIn, whyNotSpeakFor } from '@/lib/sources/authority';
import { findSource } from '@/lib/sources/contracts';
import { findDomain } from '@/lib/sources/domains';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import type { NewAttestation } from './tending-schema';

/** An owner's word on a source that does not answer, good for one operation. */
export const attestRecord = operation('receipts.sign', (ctx, input: NewAttestation) =>
  transact(ctx, async (tx) => {
    const { scope, action, operationId, state, evidence } = input;
    await holdPolicySteady(tx);
    const { key: source, domainKey } = await findSource(tx, input.source);
    refuseIf(whyNotSpeakFor(tx.actor, await findDomain(tx, domainKey)));

    const found = await findCase(tx, input.case);
    await lockCase(tx, found.id);
    const request = { action, operationId, params: {} };
    const inputs = await gatherInputs(tx, found, request, await findPolicy(tx, action));
    refuseIf(whyNotAttest(inputs, { source, scope }));
    requireFreshSignIn(tx, 'Attesting');

    const person = actingPerson(tx);
    const address = { caseId: found.id, sourceKey: source, scope };
    const { id } = await tx.db.attestation.create({
      data: {
        ...address,
        id: newId('att'),
        action,
        operationKey: operationId,
        version: knownAt(inputs)({ source, scope }).record?.version,
        state,
        evidence,
        personId: person.id,
        createdAt: tx.now,
      },
    });
    tx.emit({
      type: 'record.attested',
      subjectId: id,
      caseId: found.id,
      reach: [`action:${action}`],
      data: { ...input, scope: scope || null },
    });

    // The next operation that meets the silent source opens a hold of its own.
    const hold = await tx.db.hold.findFirst({ where: { ...address, status: 'open' } });
    if (hold && state === 'clear' && hold.refused.every((each) => each === action)) {
      await endHold(tx, hold.id, `Attested as clear, for operation ${operationId} only`, person);
    }
    return { id, expiresAt: later(tx.now, ATTESTATION_LIFE) };
  }),
);
