import { setTicket } from '@/lib/cases/ticket';
import { saveCheckpoint } from '@/lib/checkpoints/save-checkpoint';
import type { NewCheckpoint } from '@/lib/checkpoints/schema';
import { reportCost } from '@/lib/scorecard/costs';
import * as handoffs from './handoffs';
import type { Stage } from './stage';

const saved: NewCheckpoint[] = [
  {
    agent: 'surveyor',
    kind: 'summary',
    name: 'Survey',
    content: 'Two cohorts move. Cohort 3 holds every account with a late fee.',
  },
  {
    agent: 'reconciler',
    kind: 'checkpoint',
    name: 'cohort-3',
    content: { status: 'running', state: { accountsCompared: 6214, lastAccount: '4471' } },
  },
  {
    agent: 'reconciler',
    kind: 'scratchpad',
    name: 'Late fees',
    content: 'The new ledger drops a fee that was posted after the export.',
  },
];

const costs = [
  [handoffs.lateLuggage.case, '0.0412', 86],
  [handoffs.refundOverLimit.case, '0.0655', 11],
  ['res-K9DM31', '0.0380', 60],
  ['move-81', '1.8400', 3 * 24 * 60 - 80],
] as const;

/** What agents leave on the other stories' cases: a ticket's link, their notes and their costs. */
export async function tellAgents({ addKey, as }: Stage): Promise<void> {
  const agent = await addKey('coordinator', 'agent');
  const ticket = { url: 'https://helpdesk.example/tickets/5521', system: 'Helpdesk', id: '5521' };
  await setTicket(as(agent, 11), { key: handoffs.refundOverLimit.case, ...ticket });

  for (const [index, entry] of saved.entries()) {
    await saveCheckpoint(as(agent, 110 - 30 * index), { key: 'move-88', ...entry });
  }
  for (const [key, amount, minutesAgo] of costs) {
    await reportCost(as(agent, minutesAgo), { key, amount, currency: 'USD', label: 'Model calls' });
  }
}
