import { z } from 'zod';
import { jsonObject } from '@/lib/core/json';
import type { Permission } from '@/lib/core/permissions';
import { eventType } from '../event-type';

const policyChange = z.object({
  key: z.string(),
  before: jsonObject.nullable(),
  after: jsonObject.nullable(),
});

function policyEvent(readers: Permission, deed: string) {
  return eventType({ readers, data: policyChange, describe: ({ key }) => `${deed} ${key}` });
}

const readers = 'sources.read';
const version = z.object({
  source: z.string(),
  scope: z.string().nullable(),
  version: z.int(),
  digest: z.string(),
});
const record = version.extend({ state: z.string(), summary: z.string().nullable() });

function nameOf(data: z.output<typeof version>): string {
  return `version ${data.version} of ${data.source}${data.scope ? ` for ${data.scope}` : ''}`;
}

export const sourceEvents = {
  'domain.declared': policyEvent('policy.read', 'declared the domain'),
  'domain.changed': policyEvent('policy.read', 'changed the domain'),
  'domain.removed': policyEvent('policy.read', 'removed the domain'),
  'source.declared': policyEvent(readers, 'declared the source'),
  'source.changed': policyEvent(readers, 'changed the source'),
  'source.removed': policyEvent(readers, 'removed the source'),
  'action.declared': policyEvent('policy.read', 'declared the action'),
  'action.changed': policyEvent('policy.read', 'changed the action'),
  'action.removed': policyEvent('policy.read', 'removed the action'),
  'record.written': eventType({
    readers,
    data: record,
    describe: (data) => `wrote ${nameOf(data)}: ${data.state}`,
  }),
  'record.verified': eventType({
    readers,
    data: record.extend({ note: z.string().optional() }),
    describe: (data) => `verified that ${nameOf(data)} is current`,
  }),
  'record.voided': eventType({
    readers,
    data: record.extend({ reason: z.string() }),
    describe: (data) => `voided ${nameOf(data)}`,
  }),
  'record.attested': eventType({
    readers: 'holds.read',
    data: z.object({
      source: z.string(),
      scope: z.string().nullable(),
      action: z.string(),
      operationId: z.string(),
      state: z.string(),
      evidence: z.string(),
    }),
    describe: ({ source, state, operationId }) =>
      `attested that ${source} is ${state}, for ${operationId}`,
  }),
  'receipt.signed': eventType({
    readers,
    data: version.extend({ statement: z.string().nullable() }),
    describe: (data) => `signed ${nameOf(data)}`,
  }),
  'receipt.revoked': eventType({
    readers,
    data: version.extend({ reason: z.string(), operations: z.array(z.string()) }),
    describe: (data) => `revoked a receipt for ${nameOf(data)}`,
  }),
};
