import { z } from 'zod';
import { recordedKind } from '@/lib/core/actor';
import { invalid } from '@/lib/core/error';
import { seenVersion, text } from '@/lib/core/fields';
import { newId } from '@/lib/core/ids';
import { extraMembers } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import { orInvalid, validate } from '@/lib/core/validate';
import type { Row } from '@/lib/db/client';
import { identity } from './fact-entries';
import { type NewFact, newFact } from './schema';

const fromPerson = z.object({ version: seenVersion, messageId: text(100).nullish() });

interface SentFact {
  row: Row.Fact;
  seenVersion?: number;
}

/** The rows that facts would become. Their version and position are yet to be set. */
export async function toFactRows(
  ctx: Context,
  caseId: string,
  facts: NewFact[],
): Promise<SentFact[]> {
  const messageIds = await knownMessageIds(ctx, caseId, facts);

  return numberRepeats(facts).map((fact, index) => {
    const messageId = messageIds.find((id) => id === fact.messageId) ?? null;
    const extra = extraMembers(newFact, fact);
    if (messageId) delete extra.messageId;
    // An agent may have a `version` or `messageId` of its own, which is kept like any extra.
    if (ctx.actor.kind !== 'person') return { row: toRow(ctx, caseId, fact, messageId, extra) };

    const sent = orInvalid(validate(fromPerson, fact, ['items', index]));
    if (sent.messageId && !messageId) {
      const detail = 'This case has no such message. Take an id from its `messages`.';
      throw invalid({ pointer: `/items/${index}/messageId`, detail });
    }
    delete extra.version;
    delete extra.messageId;
    return { row: toRow(ctx, caseId, fact, messageId, extra), seenVersion: sent.version };
  });
}

async function knownMessageIds(
  { db }: Context,
  caseId: string,
  facts: NewFact[],
): Promise<string[]> {
  const named = facts.flatMap(({ messageId }) => (typeof messageId === 'string' ? messageId : []));
  if (named.length === 0) return [];

  const rows = await db.message.findMany({
    where: { caseId, id: { in: named } },
    select: { id: true },
  });
  return rows.map(({ id }) => id);
}

/** Two charges in one request are two facts, not two versions of one. */
function numberRepeats(facts: NewFact[]): NewFact[] {
  const seen = new Map<string, number>();
  return facts.map((fact) => {
    const key = identity({ issue: fact.issue ?? '', name: fact.name });
    const times = (seen.get(key) ?? 0) + 1;
    seen.set(key, times);
    return times === 1 ? fact : { ...fact, name: `${fact.name} (${times})` };
  });
}

function toRow(
  { actor, now }: Context,
  caseId: string,
  fact: NewFact,
  messageId: string | null,
  extra: object,
): Row.Fact {
  return {
    id: newId('fact'),
    caseId,
    issue: fact.issue ?? '',
    name: fact.name,
    version: 1,
    position: 0,
    applied: true,
    kind: fact.kind ?? (fact.currency ? 'money' : 'text'),
    value: JSON.stringify(fact.value),
    currency: fact.currency ?? null,
    source: fact.source ?? null,
    extra: JSON.stringify(extra),
    messageId,
    observedAt: fact.observedAt ?? now,
    recordedAt: now,
    authorKind: recordedKind(actor),
    authorName: actor.name,
  };
}
