import type { KeyRole, PersonRole } from '@/lib/core/actor';

export const personRoleHints: Record<PersonRole, string> = {
  admin: 'Manages people, keys and sources. Cannot decide or sign.',
  supervisor: 'Claims escalations and decides proposals.',
  owner: 'Signs records to close holds in their domains.',
  reviewer: 'Checks and corrects extracted documents.',
  qa_lead: 'Reviews documents and follows accuracy.',
  auditor: 'Reads everything and changes nothing.',
};

export const keyRoleHints: Record<KeyRole, string> = {
  agent: 'Sends escalations and documents, and asks the gate.',
  steward: 'An agent that belongs to the domains you name.',
  connector: 'Writes the records of the sources you name.',
  executor: 'Authorises and reads back the actions you name.',
  admin: 'Declares domains, sources and actions.',
  auditor: 'Reads everything and changes nothing.',
};
