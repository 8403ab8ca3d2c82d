import type { z } from 'zod';
import { type CaseRef, lockCaseByKey } from '@/lib/cases/lock-case';
import { newId } from '@/lib/core/ids';
import type { Context } from '@/lib/core/operation';
import { insertPayloads, newPayload } from '@/lib/events/payload';
import { transact, type Transaction } from '@/lib/events/transact';
import { findContracts } from '@/lib/sources/contracts';
import type { Reading } from '@/lib/sources/fetch-record';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { findPolicy, requireOwnAction } from './actions';
import { sourcesOf } from './checklist';
import { decide } from './decide';
import { explain, type Explanation } from './explain';
import { fetchRequired, hasFetchedSources, storeRequired } from './fetch-required';
import { findPresent } from './find-present';
import { gatherInputs } from './gather-inputs';
import { lockOperationId } from './operations';
import { entryOf, lockTotal } from './running-totals';
import type { SavedDecision } from './saved-decision';
import type { gateAnswer, GateRequest } from './schema';

type Call = 'check' | 'authorize';

export interface Asked extends SavedDecision {
  found: CaseRef;
  answer: z.input<typeof gateAnswer>;
}

/** Fetches sources, then decides in one transaction, which `finish` shares with all of its locks. */
export async function askGate<Result>(
  ctx: Context,
  call: Call,
  request: GateRequest,
  finish: (tx: Transaction, asked: Asked) => Promise<Result>,
): Promise<Result> {
  requireOwnAction(ctx.actor, request.action);
  const readings = (await hasFetchedSources(ctx, request.action))
    ? await fetchRequired(ctx, await findPolicy(ctx, request.action), request.case)
    : [];
  return transact(ctx, async (tx) => finish(tx, await ask(tx, call, request, readings)));
}

async function ask(
  waiting: Transaction,
  call: Call,
  request: GateRequest,
  readings: Reading[],
): Promise<Asked> {
  const { action, operationId, params } = request;
  await holdPolicySteady(waiting);
  const policy = await findPolicy(waiting, action);
  if (call === 'authorize') {
    const { limitKey } = entryOf(policy?.limit, params);
    if (operationId) await lockOperationId(waiting, operationId);
    if (limitKey) await lockTotal(waiting, action, limitKey);
  }
  const found = await lockCaseByKey(waiting, request.case);

  // A record may have gone stale during the wait for the sources and those locks.
  return transact({ ...waiting, now: waiting.clock?.() ?? waiting.now }, async (tx) => {
    const contracts = await findContracts(tx, policy ? sourcesOf(policy) : []);
    if (readings.length > 0 || contracts.some(({ fetched }) => fetched))
      await storeRequired(tx, found.id, policy, readings);
    const present = await findPresent(tx, found.id, action);
    const inputs = await gatherInputs(tx, found, request, policy, { contracts, present });
    const saved = { inputs, decision: decide(inputs) };
    const explanation = await explain(tx, found.id, saved, present);
    return { ...saved, found, answer: await record(tx, call, found.id, saved, explanation) };
  });
}

async function record(
  tx: Transaction,
  call: Call,
  caseId: string,
  saved: SavedDecision,
  explanation: Explanation,
): Promise<Asked['answer']> {
  const { action, operationId } = saved.inputs.request;
  const { result } = saved.decision;

  const id = newId('dec');
  const payload = newPayload(saved, caseId);
  await tx.db.$executeRaw`
    WITH stored AS (${insertPayloads([payload])})
    INSERT INTO "GateDecision" (id, "caseId", action, "operationKey", call, result, "payloadId", "decidedAt")
    VALUES (${id}, ${caseId}, ${action}, ${operationId}, ${call}::"GateCall", ${result}::"GateResult", ${payload.id}, ${tx.now})`;

  const answer = { id, decision: result, ...explanation };
  tx.emit({
    type: 'gate.decided',
    subjectId: id,
    caseId,
    reach: [`action:${action}`],
    data: { ...answer, call, action, operationId, inputsDigest: payload.digest },
  });
  return answer;
}
