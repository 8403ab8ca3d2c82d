import { z } from 'zod';
import { keyRoles, personRoles } from '@/lib/core/actor';
import { callerKey, email, instant, text } from '@/lib/core/fields';

export const MIN_PASSWORD_LENGTH = 10;

export const password = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `Choose a password of at least ${MIN_PASSWORD_LENGTH} characters.`)
  .max(1000);

const personRole = z.enum(personRoles, `A person's roles are ${personRoles.join(', ')}.`);
const keyRole = z.enum(keyRoles, `A key's role is one of ${keyRoles.join(', ')}.`);

const roles = z
  .array(personRole)
  .min(1, 'Give at least one role.')
  .max(1000)
  .transform((given) => personRoles.filter((role) => given.includes(role)));

export const newPerson = z.object({ email, name: text(100).optional(), roles });
export type NewPerson = z.output<typeof newPerson>;

export const personChange = z.object({
  name: text(100).optional(),
  roles: roles.optional(),
  disabled: z.boolean().optional(),
});
export type PersonChange = z.output<typeof personChange>;

export const person = z
  .object({
    id: z.string(),
    email: z.string(),
    name: z.string(),
    roles: z.array(personRole),
    status: z.enum(['invited', 'active', 'disabled']),
    createdAt: instant,
    lastSignInAt: instant.nullable(),
  })
  .meta({ id: 'Person' });
export type PersonView = z.input<typeof person>;

const linkKind = z.enum(['setup', 'invitation', 'reset']);

export const issuedLink = z.object({ kind: linkKind, url: z.string(), expiresAt: instant });
export type IssuedLink = z.input<typeof issuedLink>;

export const addedPerson = z.object({ person, link: issuedLink.nullable() });

export const linkDetails = z.object({
  kind: linkKind,
  email: z.string().nullable(),
  name: z.string().nullable(),
});

export const linkAcceptance = z.object({
  password,
  name: text(100).optional(),
  email: email.optional().describe('Required for the first admin, and ignored otherwise.'),
});
export type LinkAcceptance = z.output<typeof linkAcceptance>;

export const passwordChange = z.object({ current: z.string().max(1000), password });
export type PasswordChange = z.output<typeof passwordChange>;

const scopes = z.array(callerKey).max(200).default([]);

export const newKey = z.object({
  name: text(100),
  role: keyRole,
  domains: scopes.describe('Where a steward may send packets.'),
  sources: scopes.describe('What a connector may write.'),
  actions: scopes.describe('What an executor may authorise and read back.'),
});
export type NewKey = z.output<typeof newKey>;

export const key = z
  .object({
    id: z.string(),
    name: z.string(),
    role: keyRole,
    hint: z.string(),
    domains: z.array(z.string()),
    sources: z.array(z.string()),
    actions: z.array(z.string()),
    createdAt: instant,
    lastUsedAt: instant.nullable().describe('To the nearest minute.'),
    revokedAt: instant.nullable(),
  })
  .meta({ id: 'Key' });

export const createdKey = z.object({ key, token: z.string().describe('Shown only this once.') });

export const me = z.object({
  kind: z.enum(['person', 'key']),
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  roles: z.array(z.enum([...personRoles, ...keyRoles])),
  permissions: z.array(z.string()),
  signedInAt: instant.nullable(),
  hasPassword: z.boolean().describe('Whether this person can sign in with one.'),
  viaProvider: z.boolean().describe('Whether this person uses single sign-on.'),
  desk: z.object({
    url: z.string(),
    demo: z.boolean(),
    passwords: z.boolean(),
    singleSignOn: z.boolean(),
    rolesFromGroups: z.boolean().describe('Each single sign-on then replaces the person’s roles.'),
  }),
});
export type Me = z.output<typeof me>;
