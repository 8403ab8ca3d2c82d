import type { z } from 'zod';
import { type Context, operation } from '@/lib/core/operation';
import { waitFor } from '@/lib/events/wait-for';
import { candidatesFor, findHold, type HoldRow, ownActions, viewHold } from '@/lib/holds/hold-view';
import { whyNotAnswer, whyNotClose } from '@/lib/holds/moves';
import type { HoldView } from '@/lib/holds/schema';
import { readPackets } from '@/lib/packets/packet-view';
import { findDomain } from '@/lib/sources/domains';
import { readBasis } from '@/lib/sources/read-basis';
import { WHOLE_CASE } from '@/lib/sources/record-schema';
import { actionStanding } from './action-standing';
import type { holdInDetail } from './hold-schema';

type Detail = z.input<typeof holdInDetail>;

export const readHold = operation(
  'holds.read',
  async (asked, { id, wait = 0 }: { id: string; wait?: number }): Promise<Detail> => {
    const row = await waitFor(asked, {
      subjectId: id,
      seconds: wait,
      read: () => findHold(asked, id),
      until: ({ status, declinedAt }) => status === 'closed' || (declinedAt ?? 0) > asked.now,
    });
    const ctx = { ...asked, now: asked.clock?.() ?? asked.now };
    const hold = await viewHold(ctx, row);

    const gate: Detail['gate'] = [];
    for (const action of actionsToShow(ctx, row)) gate.push(await actionStanding(ctx, row, action));

    const { caseId, sourceKey, scope } = row;
    const refusal = whyNotClose(hold)?.reason ?? null;
    const basis = sourceKey
      ? await readBasis(ctx, { caseId, sourceKey, scope: scope ?? WHOLE_CASE }, hold.case)
      : { record: null, lastSigned: null, contract: null, refusal };
    const colleagues = await findColleagues(ctx, row, hold);
    return { ...hold, gate, ...basis, packets: await readPackets(ctx, id), colleagues };
  },
);

/** Those that the gate has refused come first. */
function actionsToShow({ actor }: Context, { actions, refused }: HoldRow): string[] {
  const own = ownActions(actor);
  return actions
    .filter((action) => own?.includes(action) ?? true)
    .toSorted((a, b) => Number(refused.includes(b)) - Number(refused.includes(a)));
}

async function findColleagues(
  ctx: Context,
  row: HoldRow,
  hold: HoldView,
): Promise<Detail['colleagues']> {
  if (!hold.domain || whyNotAnswer(hold)) return [];
  const candidates = candidatesFor(row, await findDomain(ctx, hold.domain));
  return candidates.filter(({ email }) => email !== hold.owner);
}
