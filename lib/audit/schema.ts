import { z } from 'zod';

export const LOG_FORMAT = 'holdpoint.log.v1';

const payload = z.object({
  digest: z.string(),
  salt: z.string().nullable(),
  text: z.string().nullable(),
});

/** All that an event's hash covers, and the text behind its digest. */
export const logEntry = z.object({
  sequence: z.int(),
  id: z.string(),
  type: z.string(),
  at: z.iso.datetime(),
  actorKind: z.string(),
  actorId: z.string().nullable(),
  caseId: z.string().nullable(),
  subjectId: z.string(),
  payload: payload.describe('Its text is JSON, and null once erased.'),
  previous: z.string().describe('The hash of the event before it.'),
  hash: z.string(),
  receipt: z
    .object({ message: z.string(), signature: z.string(), payload })
    .optional()
    .describe('With `receipt.signed`.'),
});
export type LogEntry = z.output<typeof logEntry>;

export const logHeader = z.object({
  format: z.literal(LOG_FORMAT),
  exportedAt: z.iso.datetime(),
  exportedBy: z.string(),
  filters: z.record(z.string(), z.string()),
  whole: z.boolean().describe('No filter and no role left an event out.'),
  head: z.int().describe('The sequence of the log’s last event.'),
  keys: z.array(z.string()).describe('The desk’s public keys, in PEM.'),
});
export type LogHeader = z.output<typeof logHeader>;

export const logEnd = z.object({
  end: z.object({
    events: z.int(),
    signature: z
      .string()
      .describe(`Of "${LOG_FORMAT} " and the hex SHA-256 of all lines above, without their ends.`),
  }),
});

export const logLine = z.union([logHeader, logEntry, logEnd]);

export function signedText(digest: string): string {
  return `${LOG_FORMAT} ${digest}`;
}
