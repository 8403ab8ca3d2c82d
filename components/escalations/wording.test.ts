import { expect, it } from 'vitest';
import type { Proposal } from '@/lib/escalations/schema';
import { headline, rowTitle } from './wording';

const bare = {
  case: 'air-7',
  trigger: 'no_progress' as const,
  title: null,
  summary: null,
  customer: null,
  proposals: [] as Proposal[],
};
const proposals = [{ action: 'refund', status: 'pending', params: {} } as Proposal];
const summary = 'Wants a new seat.';

it.each([
  [{}, 'air-7', 'air-7: How should this go on?'],
  [{ summary }, summary, `air-7: ${summary}`],
  [{ summary, title: 'Seat' }, 'Seat', 'Seat'],
  [{ summary, customer: { name: 'Mia' } }, summary, `Mia: ${summary}`],
  [{ summary, proposals }, `Refund: ${summary}`, 'Refund on air-7?'],
  [{ summary, proposals, customer: { name: 'Mia' } }, 'Refund', 'Refund for Mia?'],
  [{ summary: '🧳'.repeat(200) }, `${'🧳'.repeat(160)}…`, `air-7: ${'🧳'.repeat(80)}…`],
])('tells one handoff from another: %#', (given, row, heading) => {
  const matter = { ...bare, ...given };
  expect([rowTitle(matter), headline(matter, matter.proposals[0])]).toEqual([row, heading]);
});
