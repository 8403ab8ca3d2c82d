import { z } from 'zod';
import { callerKey, keyOrInteger } from '@/lib/core/fields';

export const subjectKinds = ['customer', 'case', 'document'] as const;

export const erasureSubject = z.object({
  kind: z.enum(subjectKinds),
  name: keyOrInteger.describe(
    'A customer’s id or email address, a case’s key, or a document’s id.',
  ),
});
export type ErasureSubject = z.output<typeof erasureSubject>;

export const erasureRequest = erasureSubject.extend({
  endWork: z
    .boolean()
    .default(false)
    .describe('Also where an escalation, hold, conflict or review is unfinished.'),
  seen: z
    .string()
    .max(100)
    .optional()
    .describe('From a preview. If the erasure would now cover anything else, the answer is 409.'),
});
export type ErasureRequest = z.output<typeof erasureRequest>;

export const erasurePreview = z.object({
  cases: z.array(z.string()),
  documents: z.int().describe('Extractions, with their pages.'),
  unfinished: z.object({
    escalations: z.int(),
    holds: z.int(),
    conflicts: z.int(),
    reviews: z.int(),
  }),
  candidateOn: z
    .array(z.string())
    .describe('Other cases, from whose matching customers this one is removed.'),
  mentionedOn: z
    .array(z.string())
    .describe('Up to 20 other escalated cases whose text has the name. They are not erased.'),
  seen: z.string(),
});
export type ErasurePreview = z.output<typeof erasurePreview>;

export const erased = z.object({ cases: z.int(), documents: z.int() });
export type Erased = z.output<typeof erased>;

const days = z.int().min(1).max(36_500).nullable();

export const retention = z.object({
  caseDays: days.describe('After a finished case’s last event. Null keeps cases.'),
  documentDays: days.describe(
    'After a finished document’s arrival and its review. Null keeps documents.',
  ),
});
export type Retention = z.output<typeof retention>;

const names = z.array(callerKey).max(1000).default([]);

export const draftSubjects = z.object({ cases: names, documents: names, ids: names });
export type DraftSubjects = z.output<typeof draftSubjects>;
