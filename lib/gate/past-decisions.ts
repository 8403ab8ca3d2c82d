import type { z } from 'zod';
import { canonicalDigest } from '@/lib/core/digest';
import { notFound } from '@/lib/core/error';
import type { JsonObject } from '@/lib/core/json';
import { type Context, operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import type { Row } from '@/lib/db/client';
import type { EventContent } from '@/lib/events/append-events';
import { payloadDigest, readPayload } from '@/lib/events/payload';
import { requireOwnAction, withinReach } from './actions';
import { decide, type Decision, toVerdict } from './decide';
import type { DecisionQuery, gateDecision, Replay } from './operation-schema';
import type { SavedDecision } from './saved-decision';

const withCase = { case: { select: { key: true } } } as const;

export const listDecisions = operation('holds.read', async (ctx, query: DecisionQuery) => {
  const { toPage, where, ...window } = keyset('decidedAt', 'desc', query);
  const rows = await ctx.db.gateDecision.findMany({
    ...window,
    where: {
      ...where,
      ...withinReach(ctx.actor, query),
      operationKey: query.operationId,
      result: query.decision,
    },
    include: withCase,
  });
  const page = toPage(rows);
  return { ...page, items: page.items.map(toDecisionView) };
});

export const readDecision = operation('holds.read', async (ctx, { id }: { id: string }) => {
  const { row, logged } = await findDecision(ctx, id);
  const saved = readPayload<{ inputs: JsonObject; decision: Decision }>(row.payload);
  return {
    ...toDecisionView(row),
    askedBy: logged?.actorName ?? null,
    findings: saved && toVerdict(saved.decision).findings,
    inputs: saved?.inputs ?? null,
    inputsDigest: row.payload.digest,
  };
});

/** Runs today's rule on the saved inputs. It reads no record, and changes nothing. */
export const replayDecision = operation(
  'holds.read',
  async (ctx, { id }: { id: string }): Promise<Replay> => {
    const { row, logged } = await findDecision(ctx, id);
    const { salt, text, digest } = row.payload;
    const saved = readPayload<SavedDecision>(row.payload);
    if (!saved || salt === null || text === null) return { outcome: 'erased', replayed: null };
    if (payloadDigest(salt, text) !== (logged?.data.inputsDigest ?? digest)) {
      return { outcome: 'altered', replayed: null };
    }

    const again = decide(saved.inputs);
    const isSame = again.result === row.result && essenceOf(again) === essenceOf(saved.decision);
    return { outcome: isSame ? 'same' : 'different', replayed: toVerdict(again) };
  },
);

async function findDecision({ db, actor }: Context, id: string) {
  const row = await db.gateDecision.findUnique({
    where: { id },
    include: { ...withCase, payload: true },
  });
  if (!row) throw notFound('decision', id);
  requireOwnAction(actor, row.action);

  const event = await db.event.findFirst({ where: { subjectId: id }, select: { payload: true } });
  return { row, logged: event && readPayload<EventContent>(event.payload) };
}

/** Without the wording, which may improve between releases. */
function essenceOf(decision: Decision): string {
  const { findings } = toVerdict(decision);
  return canonicalDigest(
    findings.map(({ result, code, source, scope }) => [result, code, source, scope]),
  );
}

function toDecisionView(
  row: Row.GateDecision & { case: { key: string } },
): z.input<typeof gateDecision> {
  return { ...row, case: row.case.key, operationId: row.operationKey, decision: row.result };
}
