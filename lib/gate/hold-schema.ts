import { z } from 'zod';
import { instant } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { hold } from '@/lib/holds/schema';
import { packet } from '@/lib/packets/schema';
import { recordBasis } from '@/lib/sources/record-schema';
import { gateOperation } from './operation-schema';
import { verdict } from './schema';

const actionStanding = verdict.extend({
  action: z.string(),
  irreversible: z.boolean().nullable().describe('Null for an action without a policy.'),
  lastRequest: z
    .object({ operationId: z.string().nullable(), params: jsonObject.nullable(), at: instant })
    .nullable(),
  operation: gateOperation.nullable(),
  attestable: z.boolean().describe("An owner's attestation would lift it for that request."),
});
export type ActionStanding = z.output<typeof actionStanding>;

export const holdInDetail = hold.extend({
  gate: z.array(actionStanding).describe('Each action that it can block, as things stand now.'),
  ...recordBasis.shape,
  packets: z.array(packet).describe('The latest 50.'),
  colleagues: z
    .array(z.object({ email: z.string(), name: z.string().nullable(), role: z.string() }))
    .describe('Those whom the caller can pass it to.'),
  refusal: z
    .string()
    .nullable()
    .describe('Why the caller cannot sign its record, or close a hold that has none.'),
});
export type HoldInDetail = z.output<typeof holdInDetail>;
