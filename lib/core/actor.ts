export const personRoles = [
  'admin',
  'supervisor',
  'owner',
  'reviewer',
  'qa_lead',
  'auditor',
] as const;
export type PersonRole = (typeof personRoles)[number];

export const keyRoles = ['agent', 'steward', 'connector', 'executor', 'admin', 'auditor'] as const;
export type KeyRole = (typeof keyRoles)[number];

export interface PersonActor {
  kind: 'person';
  id: string;
  name: string;
  email: string;
  roles: PersonRole[];
  signedInAt: Date;
}

export interface KeyActor {
  kind: 'key';
  id: string;
  name: string;
  role: KeyRole;
  domains: string[];
  sources: string[];
  actions: string[];
}

/** The server itself, or the command line of someone who already has the database. */
export interface SystemActor {
  kind: 'system';
  id: null;
  name: string;
}

export interface AnonymousActor {
  kind: 'anonymous';
  id: null;
  name: string;
}

export type Actor = PersonActor | KeyActor | SystemActor | AnonymousActor;

export const systemActor: SystemActor = { kind: 'system', id: null, name: 'Holdpoint' };
export const anonymousActor: AnonymousActor = {
  kind: 'anonymous',
  id: null,
  name: systemActor.name,
};

/** How an actor is recorded. What a visitor sets off is done by the server. */
export function recordedKind(actor: Actor): 'person' | 'key' | 'system' {
  return actor.kind === 'anonymous' ? 'system' : actor.kind;
}
