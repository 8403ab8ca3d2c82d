import type { OperationStatus, Outcome } from './operation-schema';

/**
 * - `record`: the outcome becomes the operation's status.
 * - `repeat`: it says nothing new.
 * - `bypass`: it is an effect with no authorisation in force.
 * - `refuse`: it would free an operation that is known to have taken effect.
 */
export type ReadbackStep = 'record' | 'repeat' | 'bypass' | 'refuse';

/** What each outcome does to an operation in each status. */
export const readbackSteps: Record<OperationStatus, Record<Outcome, ReadbackStep>> = {
  authorized: { confirmed: 'record', no_effect: 'record', mismatch: 'record' },
  confirmed: { confirmed: 'repeat', no_effect: 'refuse', mismatch: 'record' },
  no_effect: { confirmed: 'bypass', no_effect: 'repeat', mismatch: 'bypass' },
  // Whatever follows these two, their hold blocks the action until its owner closes it.
  mismatch: { confirmed: 'record', no_effect: 'record', mismatch: 'repeat' },
  unauthorized: { confirmed: 'repeat', no_effect: 'record', mismatch: 'repeat' },
};
