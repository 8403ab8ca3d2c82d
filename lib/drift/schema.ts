import { z } from 'zod';
import { instant, keyOrInteger, personName, text } from '@/lib/core/fields';
import { pageQuery } from '@/lib/core/paging';
import { verdict } from '@/lib/documents/schema';

export const RECALL_PAGE = 1000;
/** Counts stop here, so that their cost has a bound. */
export const MOST_COUNTED = 10_000;
export const MOST_OVERDUE = 1000;
export const MOST_POINTS = 300;
export const MOST_WRONG_SAMPLES = 50;
export const MOST_VALUES = 5;

const watched = z.object({
  documentType: z.string(),
  extractor: z.string().nullable(),
  segment: z.string(),
  confidence: z.number().describe('The threshold itself.'),
  target: z.number(),
  activatedAt: instant,
  score: z.number().describe('The alarm is raised at 5.'),
});

export const alarmInList = watched
  .extend({
    id: z.string().describe('That of its threshold.'),
    raisedAt: instant,
    likelyChangeAt: instant,
    suspended: z.boolean().describe('False once a QA lead has replaced or ended the threshold.'),
    status: z.enum(['open', 'closed']),
    closing: z.object({ by: personName, at: instant, reason: z.string() }).nullable(),
    recalled: z.int().describe('Documents that it has recalled, without samples.'),
  })
  .meta({ id: 'DriftAlarm' });
export type AlarmInList = z.output<typeof alarmInList>;

export const watch = z.object({
  thresholds: z
    .array(
      watched.extend({
        id: z.string(),
        observations: z.int(),
        overdue: z
          .int()
          .describe(
            `Accepted samples still unreviewed or disputed after 7 days, up to ${MOST_OVERDUE}.`,
          ),
        unwatched: z
          .boolean()
          .describe('One fell overdue in the last 7 days, or none has been observed since.'),
      }),
    )
    .describe('Those in force.'),
  alarms: z
    .array(alarmInList)
    .describe(
      'Those that are open, or that suspend a threshold of an extractor that is its type’s newest or has sent in the last 7 days.',
    ),
});
export type Watch = z.output<typeof watch>;

const since = z
  .enum(['change', 'activation'])
  .default('change')
  .describe('From the likely change, or from when the threshold was activated.');
export type Since = z.output<typeof since>;

export const alarmsQuery = pageQuery.extend({ status: z.enum(['open', 'closed']).optional() });
export type AlarmsQuery = z.output<typeof alarmsQuery>;

export const alarmQuery = z.object({ since });
export const uncheckedQuery = pageQuery.extend({ since });
export type UncheckedQuery = z.output<typeof uncheckedQuery>;

const wrongSample = z.object({
  id: z.string(),
  receivedAt: instant,
  values: z
    .array(
      z.object({
        name: z.string(),
        value: z.string().nullable(),
        confidence: z.number().nullable(),
        verdict: verdict.nullable().describe('Null where it was rejected without verdicts.'),
        correction: z.string().nullable(),
      }),
    )
    .describe(`Up to ${MOST_VALUES} that are not right. None if it has been amended to right.`),
});
export type WrongSample = z.output<typeof wrongSample>;

export const alarm = alarmInList.extend({
  observations: z.int().describe('Since activation.'),
  run: z
    .object({
      observations: z.int(),
      wrong: z.int(),
      omissions: z.int().describe('Wrong ones for which the machine gave no value at all.'),
    })
    .describe('Since the score was last zero.'),
  points: z
    .array(z.object({ position: z.int(), wrong: z.boolean(), score: z.number(), at: instant }))
    .describe(`The last ${MOST_POINTS} observations.`),
  wrongSamples: z
    .array(wrongSample)
    .describe(`The run's last ${MOST_WRONG_SAMPLES}, without any that is being reviewed again.`),
  unchecked: z.object({
    documents: z.int().describe(`Those that can be recalled, up to ${MOST_COUNTED}.`),
    more: z.boolean(),
    samples: z.int().describe('Unreviewed samples of that time, whatever their route.'),
  }),
  inReview: z.int().describe('How many of `recalled` still await their review.'),
});
export type Alarm = z.output<typeof alarm>;

export const uncheckedDocument = z.object({
  id: z.string(),
  receivedAt: instant,
  value: z.string().nullable().describe('Its least confident one in the segment.'),
  confidence: z.number().nullable(),
});
export type UncheckedDocument = z.output<typeof uncheckedDocument>;

export const REASON_LENGTH = 1000;
const reason = text(REASON_LENGTH);

export const recallRequest = z.object({
  reason,
  since,
  documents: z
    .array(keyOrInteger)
    .min(1, 'Name a document, or leave this out to recall all.')
    .max(RECALL_PAGE)
    .optional()
    .describe('Only these, whenever they were accepted.'),
});
export type RecallRequest = z.output<typeof recallRequest>;

export const recallResult = z.object({
  recalled: z.int().describe('By this request, without samples.'),
  more: z.boolean().describe('Send the same request again until this is false.'),
  notListed: z.array(z.string()).describe('Named documents that are not on the alarm’s list.'),
});
export type RecallResult = z.output<typeof recallResult>;

export const closing = z.object({ reason });
export type Closing = z.output<typeof closing>;
