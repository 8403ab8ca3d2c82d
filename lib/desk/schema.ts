import { z } from 'zod';
import { attempt, fact, message } from '@/lib/cases/schema';
import { instant } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { escalationCounts } from '@/lib/escalations/count-escalations';

export const overview = z.object({
  escalations: escalationCounts.nullable(),
});
export type Overview = z.output<typeof overview>;

export const caseFile = z.object({
  key: z.string(),
  createdAt: instant,
  customer: jsonObject.nullable(),
  facts: z.array(fact),
  messages: z.array(message),
  attempts: z.array(attempt),
});
export type CaseFile = z.output<typeof caseFile>;
