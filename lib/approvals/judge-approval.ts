import type { Refusal } from '@/lib/core/error';
import { compareDecimals, formatMoney, type Money } from '@/lib/core/money';
import { listEither } from '@/lib/core/words';
import type { Exposure } from './exposure';
import type { ApprovalRules } from './schema';

/** How an exposure stands to limits by currency. Once there is a limit, what it misses is over. */
export type Standing =
  | { is: 'unlimited' }
  | { is: 'within' | 'above'; limit: Money }
  | { is: 'unlisted'; currency: string }
  | { is: 'unclear'; why: string };

export function standingOf(exposure: Exposure, limits: Money[]): Standing {
  if (limits.length === 0 || exposure.kind === 'none') return { is: 'unlimited' };
  if (exposure.kind === 'unclear') return { is: 'unclear', why: exposure.why };

  const { amount, currency } = exposure.money;
  const limit = limits.find((each) => each.currency === currency);
  if (!limit) return { is: 'unlisted', currency };
  return { is: compareDecimals(amount, limit.amount) > 0 ? 'above' : 'within', limit };
}

export function isWithin(exposure: Exposure, limits: Money[]): boolean {
  const { is } = standingOf(exposure, limits);
  return is === 'unlimited' || is === 'within';
}

export interface ApprovalRequest {
  exposure: Exposure;
  personId: string;
  /** The ids of those whose approval of these very parameters still counts. */
  approvedBy: string[];
}

export type Verdict =
  { outcome: 'approved' | 'first_approval' } | ({ outcome: 'refused' } & Refusal);

/** What one person's approval would bring about. The server and the screen both ask. */
export function judgeApproval(rules: ApprovalRules, request: ApprovalRequest): Verdict {
  const { exposure, personId, approvedBy } = request;
  const caps = rules.supervisors.find(({ id }) => id === personId)?.caps ?? [];
  const obstacle = describeObstacle(standingOf(exposure, caps));
  if (obstacle) {
    const reason = `${obstacle} ${adviceFor(rules, request)}`;
    return { outcome: 'refused', code: 'above_cap', reason };
  }

  const isSecond = approvedBy.some((id) => id !== personId);
  if (isSecond || isWithin(exposure, rules.secondApproverAbove)) return { outcome: 'approved' };
  if (!approvedBy.includes(personId)) return { outcome: 'first_approval' };

  const reason = 'You have approved this. The second approval must come from another supervisor.';
  return { outcome: 'refused', code: 'wrong_state', reason };
}

/** Why a person's caps rule an approval out, or null. */
export function describeObstacle(standing: Standing): string | null {
  switch (standing.is) {
    case 'above':
      return `This is above your cap of ${formatMoney(standing.limit)}.`;
    case 'unlisted':
      return `Your caps allow nothing in ${standing.currency}.`;
    case 'unclear':
      return `${standing.why}, so it cannot be held to your cap.`;
    default:
      return null;
  }
}

/** The names of the first few other supervisors who could approve, as "Ines or Tom". */
export function nameApprovers(
  { supervisors }: ApprovalRules,
  { exposure, personId, approvedBy }: ApprovalRequest,
): string | null {
  const names = supervisors
    .filter(({ id, caps }) => ![personId, ...approvedBy].includes(id) && isWithin(exposure, caps))
    .map(({ name }) => name);
  return listEither(names.slice(0, 3)) || null;
}

function adviceFor(rules: ApprovalRules, request: ApprovalRequest): string {
  const others = nameApprovers(rules, request);
  if (!others) return 'No other supervisor may approve it. Ask an admin to raise a cap.';
  return request.approvedBy.length > 0
    ? `Leave the second approval to ${others}.`
    : `Transfer it to ${others}, who may approve it.`;
}
