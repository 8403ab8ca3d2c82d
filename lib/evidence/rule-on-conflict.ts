import { HoldpointError, invalid } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { actingPerson, operation } from '@/lib/core/operation';
import { count } from '@/lib/core/words';
import { transact, type Transaction } from '@/lib/events/transact';
import { settleConflictHold } from './conflict-hold';
import { type ConflictRow, findConflict, viewConflict } from './conflict-view';
import { seatFinder, whyNotRule } from './judges';
import { lockConflict } from './lock-conflict';
import { standingIn } from './rules/sides';
import { conflict, type ConflictView, type NewRuling } from './schema';
import { describeOutcome } from './words';

export const ruleOnConflict = operation(
  'conflicts.rule',
  (ctx, input: NewRuling & { id: string }) =>
    transact(ctx, async (tx) => {
      const row = await lockConflict(tx, input.id);
      const seen = await viewConflict(tx, row);
      requireMayRule(row, seen, input.version);

      await storeRuling(tx, row, seen, input);
      const after = await viewConflict(tx, await findConflict(tx, row.id));
      await settleConflictHold(tx, after);
      return after;
    }),
);

function requireMayRule(row: ConflictRow, current: ConflictView, version = row.version): void {
  const refusal = whyNotRule(current);
  if (refusal?.code !== 'forbidden' && version !== row.version) {
    const addedSources = row.entries.flatMap((each) =>
      each.version > version ? each.citationId : [],
    );
    const ruling = current.rulings.find((each) => each.version >= version);
    const changes = [
      ...(addedSources.length > 0 ? [`It has ${count(addedSources.length, 'new source')}.`] : []),
      ...(ruling ? [`${ruling.by} has ruled on it.`] : []),
    ];
    throw new HoldpointError(
      'stale_version',
      [`This conflict is now at version ${row.version}.`, ...changes, 'Read it again.'].join(' '),
      { addedSources, current: conflict.parse(current) },
    );
  }
  if (refusal) throw new HoldpointError(refusal.code, refusal.reason);
}

async function storeRuling(
  tx: Transaction,
  row: ConflictRow,
  seen: ConflictView,
  { stands, reason }: NewRuling,
): Promise<void> {
  const { id, caseId, topic, version } = row;
  const standing = standingIn(seen, chosenIds(seen, stands));
  const bothStand = standing.length === seen.claims.length;

  // Domains do not outvote each other: a ruling that differs asks the others again.
  const concurs = String(seen.rulings[0]?.standing) === String(standing);
  const docket = { domains: row.domains, ruledFor: concurs ? row.ruledFor : [] };
  const seats = (await seatFinder(tx, [docket]))(docket);
  const domains = seats.flatMap(({ domain, mine }) => (mine && domain ? domain : []));
  const settles = seats.every(({ mine }) => mine);

  const ruling = { standingClaimIds: standing, bothStand, reason, domains, createdAt: tx.now };
  await tx.db.conflict.update({
    where: { id },
    data: {
      version: version + 1,
      ruledFor: [...docket.ruledFor, ...domains],
      ...(settles && { status: 'ruled', ruledAt: tx.now, priority: 0 }),
      rulings: {
        create: {
          ...ruling,
          id: newId('rul'),
          conflictVersion: version,
          personId: actingPerson(tx).id,
        },
      },
    },
    select: { id: true },
  });

  const outcome = describeOutcome(seen, { standing, bothStand });
  tx.emit({
    type: settles ? 'conflict.ruled' : 'conflict.partly_ruled',
    subjectId: id,
    caseId,
    data: { topic, domains, version: version + 1, standing, bothStand, outcome, reason },
  });
}

function chosenIds({ claims }: ConflictView, stands: NewRuling['stands']): string[] {
  const ids = new Set(claims.map(({ id }) => id));
  if (stands === 'both') return [...ids];

  const index = stands.findIndex((id) => !ids.has(id));
  if (index < 0) return stands;
  throw invalid({
    pointer: `/stands/${index}`,
    detail: 'This conflict has no claim with that id.',
  });
}
