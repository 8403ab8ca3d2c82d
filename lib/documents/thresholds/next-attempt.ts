import { trialsDue } from '@/lib/stats/certification';
import type { Basis, Schedule } from './schema';

export interface Trials {
  production: number;
  validation: number;
  validationEndedAt: Date | null;
}

export const noTrials: Trials = { production: 0, validation: 0, validationEndedAt: null };

/**
 * The schedules that a team is using, given the attempts at this target, with the one that lacks
 * the fewest trials as `next`. That of validation counts only while it may still certify. With no
 * trials at all, it is that of samples.
 */
export function schedulesInUse(
  trials: Trials,
  attempts: { basis: Basis; trials: number }[],
  target: number,
): { next: Schedule; alternative: Schedule | null } {
  const scheduleOf = (basis: Basis): Schedule => {
    const earlier = attempts.filter((each) => each.basis === basis).map((each) => each.trials);
    const previous = earlier.length > 0 ? Math.max(...earlier) : null;
    return { basis, trials: trials[basis], due: trialsDue(target, previous) };
  };
  const [production, validation] = [scheduleOf('production'), scheduleOf('validation')];

  const isOpen = trials.validation > 0 && trials.validationEndedAt === null;
  if (!isOpen) return { next: production, alternative: null };
  if (trials.production === 0) return { next: validation, alternative: null };
  return lackOf(validation) < lackOf(production)
    ? { next: validation, alternative: production }
    : { next: production, alternative: validation };
}

export function lackOf({ trials, due }: Schedule): number {
  return Math.max(0, due - trials);
}
