import { z } from 'zod';
import { count, listSome, percentage } from '@/lib/core/words';
import { eventType } from '../event-type';

const subject = z.object({ name: z.string(), extractor: z.string().nullable() });
const basis = z.enum(['production', 'validation']);
const confidence = z.number().nullable();
const reason = z.string().nullable();

const decision = z.enum(['set', 'activated', 'restored', 'removed']);
export type ThresholdDecision = z.output<typeof decision>;

const change = z.object({
  segment: z.string(),
  before: confidence,
  after: confidence,
  certificate: z.object({ attemptId: z.string(), basis, target: z.number() }).optional(),
});

const attempt = z.object({
  id: z.string(),
  segment: z.string(),
  trials: z.int(),
  wrong: z.int(),
  offered: confidence,
});

function nameOf({ name, extractor }: z.output<typeof subject>): string {
  return extractor ? `${name} read by ${extractor}` : name;
}

function describeChange({ segment, after, certificate }: z.output<typeof change>): string {
  const origin = certificate?.basis === 'validation' ? ' on validation data' : '';
  const standing = certificate ? ` (certified at ${percentage(certificate.target)}${origin})` : '';
  return `${segment} to ${after ?? 'none'}${standing}`;
}

export const thresholdEvents = {
  'document_type.thresholds_changed': eventType({
    readers: 'types.read',
    data: subject.extend({ decision, changes: z.array(change), reason }),
    describe({ decision, changes, ...subject }) {
      const of = `of ${nameOf(subject)}`;
      if (changes.every(({ after }) => after === null)) {
        const segments = listSome(changes.map(({ segment }) => segment));
        return `took away ${count(changes.length, 'threshold')} ${of}: ${segments}`;
      }
      const each = listSome(changes.map(describeChange));
      if (decision === 'restored') return `went back to an earlier threshold ${of}: ${each}`;
      return decision === 'activated'
        ? `activated ${count(changes.length, 'threshold')} ${of}: ${each}`
        : `set the uncertified thresholds ${of}: ${each}`;
    },
  }),
  'document_type.target_changed': eventType({
    readers: 'types.read',
    data: z.object({ name: z.string(), before: z.number(), after: z.number(), reason }),
    describe: ({ name, before, after }) =>
      `changed the error target of ${name} from ${percentage(before)} to ${percentage(after)}`,
  }),
  'document_type.certification_attempted': eventType({
    // Not senders: it follows the review of a sample, and so would tell them of the draw.
    readers: 'accuracy.read',
    data: subject.extend({ basis, target: z.number(), attempts: z.array(attempt) }),
    describe({ basis, target, attempts, ...subject }) {
      const tried = `tried to certify ${count(attempts.length, 'field')} of ${nameOf(subject)}`;
      const source = basis === 'validation' ? 'validation data' : 'samples';
      const offers = attempts.flatMap(({ segment, offered }) =>
        offered === null ? [] : `${offered} for ${segment}`,
      );
      const result = offers.length > 0 ? `offers ${listSome(offers)}` : 'has nothing to offer';
      return `${tried} at ${percentage(target)} on ${source}, and ${result}`;
    },
  }),
};
