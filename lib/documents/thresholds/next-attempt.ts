import { trialsDue } from '@/lib/stats/certification';
import type { Basis, Schedule } from './schema';

export interface Trials {
  production: number;
  validation: number;
  validationEndedAt: Date | null;
}

export const noTrials: Trials = { production: 0, validation: 0, validationEndedAt: null };

/**
 * The schedule that lacks the fewest trials, given the attempts at this target. That of validation
 * counts only for a team that has sent a set, and while it may still certify.
 */
export function nearestSchedule(
  trials: Trials,
  attempts: { basis: Basis; trials: number }[],
  target: number,
): Schedule {
  const scheduleOf = (basis: Basis): Schedule => {
    const earlier = attempts.filter((each) => each.basis === basis).map((each) => each.trials);
    const previous = earlier.length > 0 ? Math.max(...earlier) : null;
    return { basis, trials: trials[basis], due: trialsDue(target, previous) };
  };
  const [production, validation] = [scheduleOf('production'), scheduleOf('validation')];

  const isOpen = trials.validation > 0 && trials.validationEndedAt === null;
  return isOpen && lackOf(validation) < lackOf(production) ? validation : production;
}

export function lackOf({ trials, due }: Schedule): number {
  return Math.max(0, due - trials);
}
