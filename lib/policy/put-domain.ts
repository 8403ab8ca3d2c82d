import { isDeepStrictEqual } from 'node:util';
import { newId } from '@/lib/core/ids';
import type { JsonObject } from '@/lib/core/json';
import { operation } from '@/lib/core/operation';
import type { DomainPolicy } from '@/lib/sources/domain-schema';
import { findDomain, findDomains } from '@/lib/sources/domains';
import { editPolicy } from './edit-policy';
import { flagLoosening } from './flag-loosening';
import { domainLoosenings, type Seat } from './loosenings';

/** A person who cannot sign yet may be named. The answer's warnings say what they lack. */
export const putDomain = operation('policy.manage', (ctx, input: DomainPolicy & { key: string }) =>
  editPolicy(ctx, input.key, async (tx, key) => {
    const { answerSeconds } = input;
    const seats = seatsOf(input);
    const [stored] = await findDomains(tx, [key]);
    const before = stored ? describe(stored.members, stored.answerSeconds) : null;
    const after = describe(seats, answerSeconds);
    if (stored && isDeepStrictEqual(before, after)) return stored;

    if (stored) {
      const ways = domainLoosenings(stored.members, seats);
      await flagLoosening(tx, { subject: `the domain ${key}`, ways, holds: { domainKey: key } });
    }

    const { id } = await tx.db.domain.upsert({
      where: { key },
      create: { id: newId('dom'), key, answerSeconds, createdAt: tx.now },
      update: { answerSeconds },
    });
    await tx.db.domainMember.deleteMany({ where: { domainKey: key } });
    await tx.db.domainMember.createMany({
      data: seats.map(({ from: startsAt, until: endsAt, ...seat }, position) => ({
        ...seat,
        domainKey: key,
        position,
        startsAt,
        endsAt,
      })),
    });

    const type = before ? 'domain.changed' : 'domain.declared';
    tx.emit({ type, subjectId: id, data: { key, before, after } });
    return findDomain(tx, key);
  }),
);

/** Each person once, in the first place that names them. */
function seatsOf({ owners, deputies }: DomainPolicy): Seat[] {
  const seats: Seat[] = [
    ...owners.map((email) => ({ email, role: 'owner' as const, from: null, until: null })),
    ...deputies.map((deputy) => ({ ...deputy, role: 'deputy' as const })),
  ];
  return seats.filter((seat) => seats.find(({ email }) => email === seat.email) === seat);
}

function describe(seats: Seat[], answerSeconds: number): JsonObject {
  const emailsOf = (role: Seat['role']): string[] =>
    seats.filter((seat) => seat.role === role).map(({ email }) => email);
  const terms = seats
    .filter(({ from, until }) => from || until)
    .map(({ email, from, until }) => ({
      email,
      from: from?.toISOString() ?? null,
      until: until?.toISOString() ?? null,
    }));
  return { owners: emailsOf('owner'), deputies: emailsOf('deputy'), terms, answerSeconds };
}
