import type { z } from 'zod';
import type { newClaim } from '@/lib/evidence/claim-schema';

// Every source, figure and address here is fictional.

export type SentClaim = z.input<typeof newClaim>;

const thisYear = new Date().getUTCFullYear();

/** Lies in the past, whichever day the demo is first run on. */
const newYear = `${thisYear}-01-01`;

function certificate(
  value: string,
  year: number,
): Pick<SentClaim, 'topic' | 'value' | 'unit' | 'period' | 'domain'> {
  const period = { from: year, to: year };
  return {
    topic: 'Certificate per passenger',
    value,
    unit: 'USD',
    period,
    domain: 'billing-policy',
  };
}

function earlierPolicy(value: string, year: number): SentClaim {
  const source = { name: 'Compensation policy', publishedAt: `${year}-01-06` };
  return { ...certificate(value, year), grade: 'verified', source };
}

export const certificateByPolicy: SentClaim[] = [
  {
    ...certificate('100.00', thisYear),
    statement: 'Each passenger is owed $100.00.',
    grade: 'verified',
    source: {
      name: 'Compensation policy, section 4.2',
      url: 'https://airline.example/policy#4.2',
      excerpt: 'a certificate of $100 per passenger',
      text: '4.2 Where the airline cancels a flight, a certificate of $100 per passenger may be offered.',
      publishedAt: newYear,
      method: 'Matched against the signed policy',
    },
  },
  earlierPolicy('50.00', thisYear - 2),
  earlierPolicy('75.00', thisYear - 1),
];

export const certificateBySupport: SentClaim[] = [
  {
    ...certificate('150.00', thisYear),
    statement: 'Each traveller can receive $150.00.',
    grade: 'extracted',
    source: {
      name: 'Help centre: cancelled flights',
      url: 'https://airline.example/help/cancelled',
      excerpt: 'worth $150 for each traveller',
      text: '✈️ If we cancel your flight, you can receive a travel certificate worth $150 for each traveller.',
      publishedAt: `${thisYear - 1}-11-20`,
      method: 'Quoted from the public page',
    },
  },
  {
    ...certificate('150.00', thisYear),
    statement: 'Two passengers were given $300.00.',
    grade: 'inferred',
    source: {
      name: 'Saved reply 118',
      excerpt: 'We have added $150 each to your account',
      text: 'We’re sorry your flight was cancelled. We have added $300 for the two of you to your account.',
      method: 'Total divided by two passengers',
    },
  },
];

export function refundWindow(days: number, name: string, grade: SentClaim['grade']): SentClaim {
  return {
    topic: 'Refund window',
    statement: `An unused ticket can be refunded for ${days} days.`,
    value: days,
    unit: 'days',
    grade,
    source: { name, excerpt: `within ${days} days of purchase`, publishedAt: newYear },
    domain: 'billing-policy',
  };
}

export function bagAllowance(bags: number, name: string): SentClaim {
  return {
    topic: 'Checked bag allowance',
    statement: `A silver member in economy checks ${bags} bags free.`,
    value: bags,
    unit: 'bags',
    grade: 'extracted',
    source: { name, excerpt: `Silver, economy: ${bags} free bags`, publishedAt: newYear },
  };
}

export function changeFee(value: string, name: string): SentClaim {
  return {
    topic: 'Change fee',
    statement: `Changing a flight costs $${value}.`,
    value,
    unit: 'USD',
    grade: 'extracted',
    source: { name, publishedAt: newYear },
    domain: 'billing-policy',
  };
}

function cancelledShare(value: string, year: number, name: string): SentClaim {
  return {
    topic: 'Flights cancelled, Orlando to Phoenix',
    statement: `${value}% of flights on the route were cancelled in ${year}.`,
    value,
    unit: '%',
    grade: 'extracted',
    period: { from: year, to: year },
    source: { name, publishedAt: `${year + 1}-02-14`, method: 'Cancelled over scheduled' },
  };
}

export const routeResearch: SentClaim[] = [
  cancelledShare('1.8', 2019, 'Operations report 2019'),
  cancelledShare('3.1', 2024, 'Operations report 2024'),
  {
    topic: 'Storms at Orlando',
    kind: 'news',
    statement: 'Thunderstorms closed two runways for three hours, and 41 flights were cancelled.',
    grade: 'extracted',
    source: { name: 'Airport bulletin', url: 'https://airport.example/news', publishedAt: newYear },
  },
  {
    topic: 'Billing look-ups',
    statement: 'The billing service answers slowly while the nightly settlement runs.',
    grade: 'inferred',
    source: { name: 'Billing status page', method: 'Compared time-outs with the schedule' },
  },
];
