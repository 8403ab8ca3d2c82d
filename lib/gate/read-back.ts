import { lockCase, lockCaseByKey } from '@/lib/cases/lock-case';
import { HoldpointError } from '@/lib/core/error';
import { callerKey } from '@/lib/core/fields';
import { newId } from '@/lib/core/ids';
import { operation } from '@/lib/core/operation';
import { orInvalid, validate } from '@/lib/core/validate';
import type { Row } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import { endHold } from '@/lib/holds/store-hold';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { requireOwnAction } from './actions';
import { findOperation, lockOperationId, type OperationView, readOperation } from './operations';
import { raiseOperationHold } from './raise-holds';
import { readbackSteps } from './readback-rule';
import type { Outcome, Readback } from './operation-schema';

type Report = Readback & { operationId: string };

export const readBack = operation('gate.execute', (ctx, input: Report) =>
  transact(ctx, async (tx) => {
    const operationId = orInvalid(validate(callerKey, input.operationId, ['operationId']));
    const report = { ...input, operationId };
    await holdPolicySteady(tx);
    await lockOperationId(tx, operationId);

    const known = await findOperation(tx, { key: operationId });
    if (known) await reportOn(tx, known, report);
    else await recordBypass(tx, report);
    return readOperation(tx, { operationId });
  }),
);

async function reportOn(tx: Transaction, known: OperationView, report: Report): Promise<void> {
  const step = readbackSteps[known.status][report.outcome];
  const target = { case: report.case ?? known.case, action: report.action ?? known.action };
  if (step === 'bypass') return recordBypass(tx, { ...report, ...target });

  requireOwnAction(tx.actor, known.action);
  if (target.case !== known.case || target.action !== known.action) {
    throw new HoldpointError(
      'wrong_state',
      `Operation ${known.operationId} is ${known.action} on ${known.case}. ` +
        'Report an effect elsewhere under an operationId of its own.',
    );
  }
  if (report.attempt !== undefined && report.attempt !== known.attempt) {
    throw new HoldpointError(
      'wrong_state',
      `Operation ${known.operationId} was allowed to another attempt, which reports on it.`,
    );
  }
  if (step === 'refuse') {
    throw new HoldpointError(
      'wrong_state',
      `Operation ${known.operationId} is confirmed. If the target now differs, report "mismatch".`,
    );
  }
  if (step === 'record') await recordOutcome(tx, known, report);
}

async function recordOutcome(tx: Transaction, known: OperationView, report: Report): Promise<void> {
  const { outcome, evidence } = report;
  await lockCase(tx, known.caseId);
  const row = await tx.db.operation.update({
    where: { id: known.id },
    data: {
      status: outcome,
      activeKey: outcome === 'no_effect' ? null : undefined,
      readBackAt: tx.now,
      evidence: JSON.stringify(evidence),
    },
  });
  announce(tx, outcome, row, report);

  const overdue = await tx.db.hold.findFirst({
    where: { operationId: row.id, status: 'open', code: 'readback_overdue' },
  });
  if (overdue) await endHold(tx, overdue.id, 'The readback came late');
  if (outcome === 'mismatch') await raiseOperationHold(tx, row, 'readback_mismatch');
}

async function recordBypass(tx: Transaction, report: Report): Promise<void> {
  const { operationId, action, outcome, evidence } = report;
  if (outcome === 'no_effect' || !report.case || !action) {
    throw new HoldpointError(
      'not_found',
      `Operation ${operationId} was never authorised. ` +
        (outcome === 'no_effect'
          ? 'There is nothing to free, so it can be authorised now.'
          : 'If the target shows its effect, send "case" and "action" too.'),
    );
  }

  requireOwnAction(tx.actor, action);
  const { id: caseId } = await lockCaseByKey(tx, report.case);
  const row = await tx.db.operation.create({
    data: {
      id: newId('op'),
      key: operationId,
      activeKey: operationId,
      caseId,
      action,
      status: 'unauthorized',
      executorName: tx.actor.name,
      createdAt: tx.now,
      readBackAt: tx.now,
      evidence: JSON.stringify(evidence),
    },
  });
  announce(tx, 'unauthorized', row, report);
  await raiseOperationHold(tx, row, 'unauthorized_effect');
}

function announce(
  tx: Transaction,
  status: Outcome | 'unauthorized',
  { id, caseId, action }: Row.Operation,
  { operationId, evidence }: Report,
): void {
  tx.emit({
    type: `operation.${status}`,
    subjectId: id,
    caseId,
    reach: [`action:${action}`],
    data: { action, operationId, evidence },
  });
}
