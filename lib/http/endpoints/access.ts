import { acceptLink, readLink } from '@/lib/access/accept-link';
import { addPerson } from '@/lib/access/add-person';
import { issueLink } from '@/lib/access/issue-link';
import { createKey, listKeys, revokeKey } from '@/lib/access/keys';
import { listPeople } from '@/lib/access/list-people';
import { readMe } from '@/lib/access/read-me';
import * as schema from '@/lib/access/schema';
import { changePassword } from '@/lib/access/set-password';
import { done } from '@/lib/core/fields';
import { pageOf, pageQuery } from '@/lib/core/paging';
import { managePerson } from '@/lib/desk/manage-person';
import { endpoint } from '../endpoint';

export const accessEndpoints = [
  endpoint({
    route: 'GET /me',
    summary: 'Who the caller is, and what they may do',
    response: schema.me,
    operation: readMe,
  }),
  endpoint({
    route: 'PUT /me/password',
    summary: 'Change your password, which signs you out everywhere',
    body: schema.passwordChange,
    response: done,
    operation: changePassword,
  }),
  endpoint({
    route: 'GET /people',
    summary: 'List people',
    query: pageQuery,
    response: pageOf(schema.person),
    operation: listPeople,
  }),
  endpoint({
    route: 'POST /people',
    summary: 'Invite a person',
    body: schema.newPerson,
    response: schema.addedPerson,
    operation: addPerson,
    created: true,
  }),
  endpoint({
    route: 'PATCH /people/{id}',
    summary: 'Rename, disable or enable a person, or change their roles',
    body: schema.personChange,
    response: schema.person,
    operation: managePerson,
  }),
  endpoint({
    route: 'POST /people/{id}/links',
    summary: 'Make a new invitation or password reset link',
    response: schema.issuedLink,
    operation: issueLink,
    created: true,
  }),
  endpoint({
    route: 'GET /links/{token}',
    summary: 'What a one-time link is for',
    response: schema.linkDetails,
    operation: readLink,
  }),
  endpoint({
    route: 'POST /links/{token}',
    summary: 'Use a one-time link to set a password',
    body: schema.linkAcceptance,
    response: schema.person,
    operation: acceptLink,
  }),
  endpoint({
    route: 'GET /keys',
    summary: 'List keys',
    query: pageQuery,
    response: pageOf(schema.key),
    operation: listKeys,
  }),
  endpoint({
    route: 'POST /keys',
    summary: 'Create a key',
    body: schema.newKey,
    response: schema.createdKey,
    operation: createKey,
    created: true,
  }),
  endpoint({
    route: 'POST /keys/{id}/revoke',
    summary: 'Revoke a key',
    response: schema.key,
    operation: revokeKey,
  }),
] as const;
