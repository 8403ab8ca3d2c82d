import { type Actor, type KeyRole, keyRoles, type PersonRole, personRoles } from './actor';
import { HoldpointError } from './error';
import { listEither } from './words';

export type Grantee = PersonRole | `key:${KeyRole}`;

const everyone: Grantee[] = [...personRoles, ...keyRoles.map((role) => `key:${role}` as const)];
const agents: Grantee[] = ['key:agent', 'key:steward'];
const overseers: Grantee[] = ['admin', 'auditor', 'key:auditor'];

/**
 * Who may do what. An operation narrows this further by domain, source, action or holder.
 * No key decides, signs or reviews, and neither does the admin role alone.
 */
export const permissions = {
  'desk.read': everyone,
  'desk.browse': [...personRoles],
  'account.manage': [...personRoles],
  'access.read': overseers,
  'access.manage': ['admin'],
  'log.export': overseers,
  'metrics.read': ['key:admin', ...overseers],
  'data.erase': ['admin'],

  'cases.read': [...personRoles, ...agents, 'key:auditor'],
  'cases.report': agents,
  'cases.record': ['supervisor', 'owner', 'reviewer', 'qa_lead', ...agents],
  'cases.instruct': ['supervisor', 'owner', 'admin', ...agents],
  'escalations.read': ['supervisor', ...agents, ...overseers],
  'escalations.create': agents,
  'escalations.work': ['supervisor'],
  'teams.read': ['supervisor', 'key:admin', ...overseers],
  'teams.manage': ['admin', 'key:admin'],
  'replies.deliver': agents,
  'notes.read': ['supervisor', 'owner', ...overseers],
  'notes.write': ['supervisor', 'owner'],
  'approvals.read': ['supervisor', 'key:admin', ...overseers],
  'gaps.read': ['owner', 'supervisor', ...overseers],
  'gaps.cover': ['owner'],

  'conflicts.read': ['owner', 'supervisor', ...agents, ...overseers],
  'conflicts.flag': ['owner', 'supervisor', ...agents],
  'conflicts.rule': ['owner', 'supervisor'],

  'documents.read': ['reviewer', 'qa_lead', ...agents, ...overseers],
  'documents.send': ['qa_lead', 'admin', ...agents],
  'types.read': ['reviewer', 'qa_lead', 'key:admin', ...agents, ...overseers],
  'types.manage': ['qa_lead', 'admin', 'key:admin'],
  'sampling.set': ['qa_lead'],
  'thresholds.set': ['qa_lead'],
  'reviews.work': ['reviewer', 'qa_lead'],
  'reviews.settle': ['qa_lead'],
  'reviews.read': ['reviewer', 'qa_lead', ...overseers],
  'accuracy.read': ['qa_lead', 'key:admin', ...overseers],
  'alarms.read': ['qa_lead', ...overseers],
  'alarms.handle': ['qa_lead'],

  'policy.read': ['owner', 'key:admin', ...agents, ...overseers],
  'policy.manage': ['admin', 'key:admin'],
  'sources.read': ['owner', 'key:admin', 'key:connector', ...agents, ...overseers],
  'sources.promote': ['owner'],
  'records.write': ['owner', 'key:connector'],
  'records.tend': ['owner'],
  'packets.send': ['key:steward'],
  'holds.read': ['owner', 'supervisor', 'key:executor', ...agents, ...overseers],
  'holds.open': ['owner', 'supervisor', 'admin'],
  'holds.close': ['owner', 'admin'],
  'holds.answer': ['owner'],
  'notices.read': ['owner', ...overseers],
  'receipts.sign': ['owner'],
  'gate.check': ['key:executor', ...agents],
  'gate.read': ['owner', 'supervisor', 'key:admin', 'key:executor', ...agents, ...overseers],
  'gate.try': ['owner', 'admin', 'key:admin'],
  'gate.execute': ['key:executor'],

  'criteria.edit': ['supervisor'],
  'scorecard.read': ['supervisor', 'owner', 'qa_lead', ...overseers],
  'subscriptions.read': ['key:admin', ...overseers],
  'subscriptions.manage': ['admin', 'key:admin'],
} satisfies Record<string, Grantee[]>;

/** `public` needs no credential. */
export type Permission = keyof typeof permissions | 'public';

export function granteesOf(permission: Permission): Grantee[] {
  return permission === 'public' ? everyone : permissions[permission];
}

export function can(actor: Actor, permission: Permission): boolean {
  const grantees = granteesOf(permission);
  switch (actor.kind) {
    case 'person':
      return actor.roles.some((role) => grantees.includes(role));
    case 'key':
      return grantees.includes(`key:${actor.role}`);
    case 'system':
      return true;
    case 'anonymous':
      return permission === 'public';
  }
}

export function permissionsOf(actor: Actor): Permission[] {
  const all = Object.keys(permissions) as Permission[];
  return all.filter((permission) => can(actor, permission));
}

/** For example "a person with the role supervisor, or a key with the role agent". */
export function describeGrantees(permission: Permission): string {
  const grantees = granteesOf(permission);
  const people = personRoles.filter((role) => grantees.includes(role));
  const keys = keyRoles.filter((role) => grantees.includes(`key:${role}`));
  return [
    ...(people.length > 0 ? [`a person with the role ${listEither(people)}`] : []),
    ...(keys.length > 0 ? [`a key with the role ${listEither(keys)}`] : []),
  ].join(', or ');
}

export function requirePermission(actor: Actor, permission: Permission): void {
  if (can(actor, permission)) return;
  if (actor.kind === 'anonymous') {
    throw new HoldpointError(
      'unauthenticated',
      'Sign in, or send a valid key as "Authorization: Bearer KEY".',
    );
  }
  throw new HoldpointError('forbidden', `This takes ${describeGrantees(permission)}.`);
}
