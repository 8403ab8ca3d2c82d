import type { KeyRole, PersonRole } from './actor';

export const roleNames: Record<PersonRole | KeyRole, string> = {
  admin: 'Admin',
  supervisor: 'Supervisor',
  owner: 'Owner',
  reviewer: 'Reviewer',
  qa_lead: 'QA lead',
  auditor: 'Auditor',
  agent: 'Agent',
  steward: 'Steward',
  connector: 'Connector',
  executor: 'Executor',
};

export function printRoles(roles: readonly (PersonRole | KeyRole)[]): string {
  return roles.map((role) => roleNames[role]).join(', ');
}
