import { z } from 'zod';
import { jsonObject } from '@/lib/core/json';
import { eventType } from '../event-type';
import { holdEvents } from './holds';
import { sourceEvents } from './sources';

const readers = 'holds.read';
const reasons = z.array(z.looseObject({ code: z.string(), detail: z.string() }));
const operation = z.object({ action: z.string(), operationId: z.string() });
const readback = operation.extend({ evidence: jsonObject });
const paused = z.object({ paused: z.boolean() });
const pause = z.object({ reason: z.string(), before: paused, after: paused });

export const gateEvents = {
  ...sourceEvents,
  ...holdEvents,
  'gate.paused': eventType({ readers, data: pause, describe: () => 'paused every action' }),
  'gate.resumed': eventType({
    readers,
    data: pause,
    describe: () => 'ended the pause of every action',
  }),
  'action.paused': eventType({
    readers,
    data: pause.extend({ key: z.string() }),
    describe: ({ key }) => `paused ${key}`,
  }),
  'action.resumed': eventType({
    readers,
    data: pause.extend({ key: z.string() }),
    describe: ({ key }) => `resumed ${key}`,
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
