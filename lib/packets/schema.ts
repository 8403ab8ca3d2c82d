import { z } from 'zod';
import { instant, instantInput, keyOrInteger, remark, text } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { recordVersion } from '@/lib/sources/record-schema';

/** Models write these, so a version may come as "12" or "v12", and a digest without its prefix. */
export const newPacket = z.looseObject({
  case_id: keyOrInteger,
  task_id: keyOrInteger.nullish(),
  claim: remark(2000).describe('Such as hold_cutover.'),
  cohort_id: z
    .preprocess((scope) => (scope === '' ? null : scope), keyOrInteger.nullish())
    .describe('The scope.'),
  source_uri: text(8000).describe("The record's `uri`. It is never fetched."),
  source_digest: text(100)
    .toLowerCase()
    .transform((digest) => (digest.startsWith('sha256:') ? digest : `sha256:${digest}`)),
  effective_version: z.preprocess(
    (given) =>
      typeof given === 'string' && /^v?\d+$/i.test(given) ? Number(given.replace(/v/i, '')) : given,
    recordVersion,
  ),
  observed_at: z.unknown().optional(),
  expires_at: instantInput,
  owner: z.unknown().optional().describe('Kept as text. It names nobody.'),
  expected_readback: z.unknown().optional(),
});
export type NewPacket = z.output<typeof newPacket>;

/** The operation validates the rest, so that it can log what it refuses. */
export const packetEnvelope = z.looseObject({});

const check = z.object({
  name: z.enum(['source', 'case', 'scope', 'version', 'digest', 'blocking', 'expiry']),
  passed: z.boolean(),
  detail: z.string(),
});
export type PacketCheck = z.output<typeof check>;

export const packet = z
  .object({
    id: z.string(),
    hold: z.string().describe('The id of the hold that it joined.'),
    sender: z.object({ id: z.string(), name: z.string() }).describe('The key that sent it.'),
    taskId: z.string().nullable(),
    body: jsonObject.describe('As it was sent. Only what `checks` names was verified.'),
    checks: z.array(check).describe('As things stood when it arrived.'),
    status: z.enum(['live', 'expired', 'retracted']).describe('None of these closes its hold.'),
    createdAt: instant,
    expiresAt: instant,
    retractedAt: instant.nullable(),
  })
  .meta({ id: 'Packet' });
export type Packet = z.output<typeof packet>;
export type PacketView = z.input<typeof packet>;

export const retraction = z.object({ reason: remark(2000) });
