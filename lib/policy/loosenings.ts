import { isDeepStrictEqual } from 'node:util';
import { compareDecimals, formatMoney } from '@/lib/core/money';
import type { ActionPolicy, Limit } from '@/lib/gate/action-schema';
import type { SourceTerms } from '@/lib/sources/contracts';
import type { Member } from '@/lib/sources/domain-schema';
import { missingRules } from '@/lib/sources/schema';
import { describeSeconds } from '@/lib/sources/words';

// The ways in which an edit could let through what was blocked. A change that cannot be ranked,
// such as another shape, counts as one.

export type Seat = Pick<Member, 'email' | 'role' | 'from' | 'until'>;

type Finding = string | false | null;

function found(findings: Finding[]): string[] {
  return findings.flatMap((finding) => finding || []);
}

export function actionLoosenings(before: ActionPolicy, after: ActionPolicy): string[] {
  return found([
    ...before.requires.flatMap(({ source, receipt, scopesFrom }): Finding[] => {
      const now = after.requires.find((each) => each.source === source);
      if (!now) return [`it no longer requires ${source}`];
      return [
        receipt && !now.receipt && `${source} needs no receipt`,
        scopesFrom &&
          now.scopesFrom !== scopesFrom &&
          `${source} no longer takes its scopes from ${scopesFrom}`,
        // Without a list, a source that has no record for the case fails for the whole of it.
        !scopesFrom && now.scopesFrom && `${source} takes its scopes from ${now.scopesFrom}`,
      ];
    }),
    before.irreversible && !after.irreversible && 'it counts as reversible',
    before.oncePerCase && !after.oncePerCase && 'it may run more than once on a case',
    before.approval && !after.approval && 'it needs no approval',
    before.limit && limitLoosening(before.limit, after.limit),
    after.readbackSeconds > before.readbackSeconds &&
      `its readback may take ${describeSeconds(after.readbackSeconds)}`,
    before.domain !== after.domain && `it belongs to ${after.domain ?? 'the admins'}`,
  ]);
}

function limitLoosening(before: Limit, after: Limit | null): Finding {
  if (!after) return 'it has no limit';
  const isSameTotal = after.per === before.per && after.currency === before.currency;
  const isNoHigher = isSameTotal && compareDecimals(after.amount, before.amount) <= 0;
  return !isNoHigher && `its limit is ${formatMoney(after)} per ${after.per}`;
}

export function sourceLoosenings(before: SourceTerms, after: SourceTerms): string[] {
  const leniency = ({ whenMissing }: SourceTerms): number => missingRules.indexOf(whenMissing);
  return found([
    after.maxAgeSeconds > before.maxAgeSeconds &&
      `its records may be ${describeSeconds(after.maxAgeSeconds)} old`,
    leniency(after) > leniency(before) &&
      (after.whenMissing === 'fail_open' ? 'it fails open' : 'an owner may attest for it'),
    before.shape &&
      !isDeepStrictEqual(before.shape, after.shape) &&
      (after.shape ? 'it has another shape' : 'it has no shape'),
    before.url !== after.url &&
      (after.url ? `it is fetched from ${after.url}` : 'it is not fetched'),
    before.domain !== after.domain && `it belongs to ${after.domain}`,
  ]);
}

export function domainLoosenings(before: Seat[], after: Seat[]): string[] {
  return found(
    after.map(({ email, role, from, until }) => {
      const was = before.find((seat) => seat.email === email);
      if (role === 'owner') return was?.role !== 'owner' && `${email} is an owner`;
      if (!was) return `${email} is a deputy`;

      const startsSooner = was.from && (!from || from < was.from);
      const endsLater = was.until && (!until || until > was.until);
      return (startsSooner || endsLater) && `${email} has a longer term`;
    }),
  );
}
