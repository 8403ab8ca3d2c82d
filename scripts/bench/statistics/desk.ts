import { groupBy } from '@/lib/core/group-by';
import { SAMPLE_DAYS } from '@/lib/documents/periods';
import { samplingRate } from '@/lib/stats/sampling';
import type { Random } from './random';

// A desk without a database: documents arrive, are drawn and are reviewed, a day at a time.

export interface Extraction {
  type: string;
  accepted: boolean;
  values: number;
  wrong: number;
}

export interface Plan {
  acceptedRate: number;
  reviewRate: number;
  floor: number;
}

export interface Scenario {
  name: string;
  documentsADay: number;
  extract: (random: Random, day: number) => Extraction;
  days?: number;
  /** Its days are rounds of arrivals and reviews that all fall on one date. */
  isOneDay?: boolean;
  plan?: Partial<Plan>;
  /** The share of each queue that is handed out each day. By default, all samples and no more. */
  pace?: (day: number) => { sample: number; risk: number };
  /** The chance that no reviewer will label a document that has an error. */
  skipsErrors?: number;
  /** The documents whose error rate is asked for. By default, all. */
  measures?: (document: Extraction) => boolean;
}

export interface Document extends Extraction {
  day: number;
  rate: number;
  sampled: boolean;
  order: number;
  risk: number;
  avoided: boolean;
  labelled: boolean;
  counted: boolean;
}

const defaultPlan: Plan = { acceptedRate: 0.05, reviewRate: 0.1, floor: 300 };

/** Returns every document, as it stands at the end of the last day. */
export function runDesk(scenario: Scenario, random: Random): Document[] {
  const { days = 1, documentsADay } = scenario;
  const arrive = arrivals(scenario, random);
  const documents: Document[] = [];

  for (let day = 0; day < days; day += 1) {
    for (let sent = 0; sent < documentsADay; sent += 1) documents.push(arrive(day));
    const pace = scenario.pace?.(day) ?? { sample: 1, risk: 0 };
    if (pace.risk > 0) workRiskQueue(documents, pace.risk);

    const samples = documents.filter(({ sampled }) => sampled);
    const isAged = (sample: Document): boolean =>
      !scenario.isOneDay && day - sample.day >= SAMPLE_DAYS;
    for (const sample of samples) sample.counted ||= isAged(sample);
    const recent = samples.filter((sample) => !isAged(sample));
    for (const ofType of groupBy(recent, ({ type }) => type)) workSampleQueue(ofType, pace.sample);
  }
  return documents;
}

function arrivals(scenario: Scenario, random: Random): (day: number) => Document {
  const { acceptedRate, reviewRate, floor } = { ...defaultPlan, ...scenario.plan };
  const counts = new Map<string, number>();

  return (day) => {
    const { type, accepted, values, wrong } = scenario.extract(random, day);
    const count = (counts.get(type) ?? 0) + 1;
    counts.set(type, count);
    const rate = samplingRate({ base: accepted ? acceptedRate : reviewRate, floor, count });
    return {
      type,
      accepted,
      values,
      wrong,
      day: scenario.isOneDay ? 0 : day,
      rate,
      sampled: random() < rate,
      order: random(),
      // Confidence tells wrong documents from right ones, but not perfectly.
      risk: random() + (wrong > 0 ? 0.7 : 0),
      avoided: wrong > 0 && random() < (scenario.skipsErrors ?? 0),
      labelled: false,
      counted: false,
    };
  };
}

function workRiskQueue(documents: Document[], share: number): void {
  const queue = documents
    .filter(({ accepted, labelled }) => !accepted && !labelled)
    .sort((one, other) => other.risk - one.risk);
  for (const document of head(queue, share)) document.labelled = !document.avoided;
}

/** Takes the samples of one type that are young enough for the queue. */
function workSampleQueue(samples: Document[], share: number): void {
  const queue = samples
    .filter(({ labelled }) => !labelled)
    .sort((one, other) => one.order - other.order);
  const handedOut = head(queue, share);
  for (const sample of handedOut) sample.labelled = !sample.avoided;

  const isCaughtUp = samples.every(({ labelled }) => labelled);
  const reached = isCaughtUp ? 1 : (handedOut.at(-1)?.order ?? -1);
  for (const sample of samples) sample.counted ||= sample.order <= reached;
}

function head(queue: Document[], share: number): Document[] {
  return queue.slice(0, Math.ceil(share * queue.length));
}
