import type { GateDecision } from '@/lib/gate/operation-schema';

export const callWords: Record<GateDecision['call'], string> = {
  check: 'Check',
  authorize: 'Authorise',
};

export function headline({ call, decision, action, case: key }: GateDecision): string {
  const subject = `${action} on ${key}`;
  if (decision === 'deny') return `The gate denied ${subject}`;
  if (decision === 'unknown') return `The gate could not tell, and blocked ${subject}`;
  return call === 'check' ? `Nothing stood against ${subject}` : `The gate allowed ${subject}`;
}
