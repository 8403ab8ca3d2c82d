import { z } from 'zod';
import { personRoles } from '@/lib/core/actor';
import { printRoles } from '@/lib/core/role-names';
import { eventType } from '../event-type';

const readers = 'access.read';
const person = z.object({ name: z.string(), email: z.string() });
const key = z.object({ name: z.string(), role: z.string() });
const roles = z.array(z.enum(personRoles));
const names = z.array(z.string());

export const accessEvents = {
  'person.added': eventType({
    readers,
    data: person.extend({ roles }),
    describe: ({ name, roles }) => `added ${name} as ${printRoles(roles)}`,
  }),
  'person.changed': eventType({
    readers,
    data: person.extend({ roles, before: z.object({ name: z.string(), roles }) }),
    describe: ({ name, roles, before }) =>
      name === before.name
        ? `set the roles of ${name} to ${printRoles(roles)}`
        : `changed ${before.name} to ${name}, with the roles ${printRoles(roles)}`,
  }),
  'person.disabled': eventType({ readers, data: person, describe: (p) => `disabled ${p.name}` }),
  'person.enabled': eventType({ readers, data: person, describe: (p) => `enabled ${p.name}` }),
  'person.link_issued': eventType({
    readers,
    data: person.extend({ kind: z.enum(['invitation', 'reset']) }),
    describe: ({ name, kind }) =>
      `made ${kind === 'reset' ? 'a password reset' : 'an invitation'} link for ${name}`,
  }),
  'person.password_set': eventType({ readers, data: person, describe: () => 'set a password' }),
  'person.signed_in': eventType({ readers, data: person, describe: () => 'signed in' }),
  'key.created': eventType({
    readers,
    data: key.extend({ domains: names, sources: names, actions: names }),
    describe: ({ name, role }) => `created the ${role} key ${name}`,
  }),
  'key.revoked': eventType({
    readers,
    data: key,
    describe: ({ name, role }) => `revoked the ${role} key ${name}`,
  }),
};
