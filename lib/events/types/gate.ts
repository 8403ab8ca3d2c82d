import { z } from 'zod';
import { jsonObject } from '@/lib/core/json';
import { eventType } from '../event-type';
import { sourceEvents } from './sources';

const readers = 'holds.read';
const hold = z.object({
  title: z.string(),
  code: z.string(),
  detail: z.string(),
  source: z.string().nullable(),
  scope: z.string().nullable(),
  operationId: z.string().nullable(),
  actions: z.array(z.string()),
  domain: z.string().nullable(),
  owner: z.string().nullable(),
});
const reasons = z.array(z.looseObject({ code: z.string(), detail: z.string() }));
const operation = z.object({ action: z.string(), operationId: z.string() });
const readback = operation.extend({ evidence: jsonObject });

export const gateEvents = {
  ...sourceEvents,
  'hold.opened': eventType({
    readers,
    data: hold,
    describe: ({ title }) => `opened a hold: ${title}`,
  }),
  'hold.changed': eventType({
    readers,
    data: hold,
    describe: ({ title }) => `updated a hold: ${title}`,
  }),
  'hold.closed': eventType({
    readers,
    data: hold.extend({ closeReason: z.string().nullable() }),
    describe: ({ title }) => `closed a hold: ${title}`,
  }),
  'gate.decided': eventType({
    readers,
    data: z.object({
      call: z.enum(['check', 'authorize']),
      action: z.string(),
      operationId: z.string().nullable(),
      decision: z.string(),
      reasons,
      warnings: reasons,
      inputsDigest: z.string(),
    }),
    describe: ({ call, action, decision }) =>
      `asked the gate to ${call === 'check' ? 'check' : 'authorise'} ${action}: ${decision}`,
  }),
  'operation.authorized': eventType({
    readers,
    data: operation.extend({ params: jsonObject }),
    describe: ({ action, operationId }) => `was authorised to run ${action} as ${operationId}`,
  }),
  'operation.confirmed': eventType({
    readers,
    data: readback,
    describe: ({ operationId }) => `confirmed that ${operationId} took effect`,
  }),
  'operation.no_effect': eventType({
    readers,
    data: readback,
    describe: ({ operationId }) => `reported that ${operationId} had no effect`,
  }),
  'operation.mismatch': eventType({
    readers,
    data: readback,
    describe: ({ operationId }) => `reported that the target does not match ${operationId}`,
  }),
  'operation.unauthorized': eventType({
    readers,
    data: readback,
    describe: ({ action }) => `reported an effect of ${action} that was never authorised`,
  }),
};
