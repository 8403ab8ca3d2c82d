import type { CaseRef } from '@/lib/cases/lock-case';
import { canonicalDigest } from '@/lib/core/digest';
import { type Context, operation } from '@/lib/core/operation';
import type { EventName } from '@/lib/events/catalogue';
import { waitFor } from '@/lib/events/wait-for';
import { findPolicy } from './actions';
import { askGate } from './ask-gate';
import { decide, type Decision, toVerdict } from './decide';
import { gatherInputs } from './gather-inputs';
import type { GateRequest } from './schema';

/** What can lift a block from outside its case. */
const types: EventName[] = [
  'action.declared',
  'action.changed',
  'action.resumed',
  'gate.resumed',
  'source.changed',
  'operation.no_effect',
];

/**
 * Answers with the current reasons and opens holds, but grants nothing. With `wait`, a blocked
 * answer is kept back until its reasons change.
 */
export const checkAction = operation(
  'gate.check',
  async (ctx, { wait = 0, ...request }: GateRequest & { wait?: number }) => {
    const { answer, found, first } = await askGate(ctx, 'check', request, async (tx, asked) => {
      const waits = wait > 0 && asked.decision.result !== 'allow';
      return { ...asked, first: waits && (await standingOf(tx, asked.found, asked.decision)) };
    });
    if (!first) return answer;

    const last = await waitFor(ctx, {
      subjectId: found.id,
      types,
      seconds: wait,
      read: () => readStanding(ctx, found, request),
      until: (standing) => standing !== first,
    });
    if (last === first) return answer;
    return askGate(present(ctx), 'check', request, async (_, asked) => asked.answer);
  },
);

async function readStanding(asked: Context, found: CaseRef, request: GateRequest): Promise<string> {
  const ctx = present(asked);
  const policy = await findPolicy(ctx, request.action);
  return standingOf(ctx, found, decide(await gatherInputs(ctx, found, request, policy)));
}

/** It differs whenever the caller would be told something else. */
async function standingOf({ db }: Context, found: CaseRef, decision: Decision): Promise<string> {
  const declined = await db.hold.findMany({
    where: { caseId: found.id, status: 'open', declinedAt: { not: null } },
    select: { id: true, declineReason: true },
    orderBy: { id: 'asc' },
  });
  const blockers = toVerdict(decision).findings.filter(({ result }) => result !== 'allow');
  return canonicalDigest({ blockers, declined });
}

function present(ctx: Context): Context {
  return { ...ctx, now: ctx.clock?.() ?? ctx.now };
}
