import { z } from 'zod';
import { jsonObject } from '@/lib/core/json';
import { formatMoney } from '@/lib/core/money';
import { count, humanize, listAll } from '@/lib/core/words';
import { eventType } from '../event-type';

const readers = 'cases.read';
const added = z.object({ count: z.int() });

export const caseEvents = {
  'case.facts_recorded': eventType({
    readers,
    data: z.object({ names: z.array(z.string()) }),
    describe: ({ names }) => `recorded ${count(names.length, 'fact')}`,
  }),
  'case.fact_corrected': eventType({
    readers,
    data: z.object({
      name: z.string(),
      issue: z.string().nullable(),
      from: z.string(),
      to: z.string(),
    }),
    describe({ name, from, to }) {
      if (from === to) return `confirmed “${name}”`;
      const fitsALine = from.length + to.length <= 120;
      return `corrected “${name}”${fitsALine ? ` from ${from} to ${to}` : ''}`;
    },
  }),
  'case.facts_disputed': eventType({
    readers,
    data: z.object({ names: z.array(z.string()) }),
    describe: ({ names }) => `disputed ${count(names.length, 'fact')} that a person had set`,
  }),
  'case.issue_set': eventType({
    readers,
    data: z.object({ name: z.string(), status: z.enum(['open', 'resolved']) }),
    describe: ({ name, status }) => `${status === 'open' ? 'opened' : status} the issue “${name}”`,
  }),
  'case.rules_set': eventType({
    readers,
    data: z.object({ rules: z.array(z.string()) }),
    describe: ({ rules }) =>
      rules.length > 0
        ? `set ${count(rules.length, 'rule')} for the case`
        : 'removed the case’s rules',
  }),
  'case.ticket_set': eventType({
    readers,
    data: z.object({ ticket: jsonObject.nullable() }),
    describe: ({ ticket }) => (ticket ? 'linked a helpdesk ticket' : 'removed the ticket’s link'),
  }),
  'case.checkpoint_saved': eventType({
    readers,
    data: z.object({ agent: z.string(), kind: z.string(), name: z.string(), version: z.int() }),
    describe: ({ agent, kind, name }) =>
      `saved “${name}” (${humanize(kind).toLowerCase()} of ${agent})`,
  }),
  'case.cost_reported': eventType({
    readers,
    data: z.object({ amount: z.string(), currency: z.string(), label: z.string().nullable() }),
    describe: (cost) => `reported a cost of ${formatMoney(cost)}`,
  }),
  'case.customer_named': eventType({
    readers,
    data: z.object({}),
    describe: () => 'named the customer',
  }),
  'case.customer_chosen': eventType({
    readers,
    data: z.object({ customer: jsonObject, identifiers: z.array(z.string()) }),
    describe({ identifiers }) {
      const names = identifiers.map((name) => humanize(name).toLowerCase());
      return `identified the customer by their ${listAll(names)}`;
    },
  }),
  'case.messages_added': eventType({
    readers,
    data: added,
    describe: (data) => `added ${count(data.count, 'message')}`,
  }),
  'case.attempts_reported': eventType({
    readers,
    data: added,
    describe: (data) => `reported ${count(data.count, 'attempt')}`,
  }),
};
