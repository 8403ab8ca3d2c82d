import type { Extraction, Scenario } from './desk';
import { type Random, successes } from './random';

interface Kind {
  type?: string;
  values: number;
  /** The share of documents that are accepted. */
  accepts: number;
  /** The chance that a value is wrong, in an accepted document and in any other. */
  errors: [number, number];
}

function extract(random: Random, { type = 'invoice', values, accepts, errors }: Kind): Extraction {
  const accepted = random() < accepts;
  return { type, accepted, values, wrong: successes(random, values, errors[accepted ? 0 : 1]) };
}

function only(kind: Kind): Scenario['extract'] {
  return (random) => extract(random, kind);
}

function mixed(common: Kind, share: number, rare: Kind): Scenario['extract'] {
  return (random) => extract(random, random() < share ? rare : common);
}

const invoice: Kind = { values: 4, accepts: 0.6, errors: [0.01, 0.12] };
const handwritten: Kind = { type: 'handwritten', values: 4, accepts: 0, errors: [0, 0.3] };
const rareType = mixed({ ...invoice, errors: [0.005, 0.04] }, 0.04, handwritten);

export const riskQueueAhead: Scenario = {
  name: 'The risk queue runs ahead',
  days: 4,
  documentsADay: 750,
  extract: only(invoice),
  pace: () => ({ sample: 0.25, risk: 0.4 }),
};

/** Those in which the interval must cover the truth. */
const badBatch: Scenario = {
  name: 'A bad batch still waits',
  days: 3,
  documentsADay: 1000,
  extract: (random, day) => extract(random, day < 2 ? invoice : { ...invoice, errors: [0.3, 0.5] }),
  pace: (day) => ({ sample: day < 2 ? 1 : 0.2, risk: 0 }),
};

export const scenarios: Scenario[] = [
  {
    name: 'Equal weights',
    documentsADay: 3000,
    extract: only({ values: 1, accepts: 0, errors: [0, 0.2] }),
    plan: { floor: 0 },
  },
  { name: 'Unequal weights', documentsADay: 4000, extract: only(invoice) },
  {
    name: 'Rare errors, among accepted',
    documentsADay: 4000,
    extract: only({ values: 1, accepts: 0.9, errors: [0.003, 0.1] }),
    measures: ({ accepted }) => accepted,
  },
  { name: 'A rare, bad type: overall', documentsADay: 3000, extract: rareType },
  {
    name: 'That type alone, floor of 20',
    documentsADay: 3000,
    extract: rareType,
    plan: { floor: 20 },
    measures: ({ type }) => type === handwritten.type,
  },
  {
    name: 'Errors bunched in documents',
    documentsADay: 2000,
    extract: mixed({ values: 10, accepts: 0.6, errors: [0.001, 0.005] }, 0.05, {
      values: 10,
      accepts: 0.3,
      errors: [0.8, 0.8],
    }),
  },
  {
    name: 'A few long, bad documents',
    documentsADay: 3000,
    extract: mixed(invoice, 0.01, { values: 200, accepts: 0.3, errors: [0.3, 0.3] }),
  },
  {
    name: 'A heavy stratum: 1% against 50%',
    documentsADay: 5000,
    extract: only({ values: 1, accepts: 0.8, errors: [0.1, 0.02] }),
    plan: { acceptedRate: 0.01, reviewRate: 0.5, floor: 0 },
  },
  {
    name: 'Half the errors are skipped',
    documentsADay: 3000,
    extract: only(invoice),
    skipsErrors: 0.5,
  },
  riskQueueAhead,
  {
    name: 'Two weeks behind, some overdue',
    days: 14,
    documentsADay: 200,
    extract: only(invoice),
    pace: () => ({ sample: 0.15, risk: 0.2 }),
  },
  badBatch,
];

/** A day's counted samples stand in for its waiting ones, which fails when the two differ. */
export const suddenChange: Scenario = {
  ...badBatch,
  name: 'the same within one day',
  isOneDay: true,
};
