import { DAY, MINUTE } from '@/lib/core/time';
import { putTeam } from '@/lib/teams/put-team';
import { putRoutingRules } from '@/lib/teams/routing-rules';
import { routingRules, teamSettings } from '@/lib/teams/schema';
import type { Stage } from './stage';

const WEEKS_AGO = (21 * DAY) / MINUTE;

/** Told before any escalation, so that the rules route them all. Everyone is fictional. */
export async function tellTeams({ people, addColleague, as }: Stage): Promise<void> {
  const admin = as(people.admin, WEEKS_AGO);
  const maya = people.supervisor.email;
  const nadia = (await addColleague('Nadia Haddad', 'supervisor')).email;

  const teams = {
    support: { name: 'Support', lead: maya, members: [nadia] },
    billing: { name: 'Billing', lead: maya },
    groups: {
      name: 'Groups',
      lead: nadia,
      timeZone: 'Europe/Lisbon',
      hours: [
        { days: ['mon', 'tue', 'wed', 'thu', 'fri'], from: '09:00', to: '17:30' },
        { days: ['sat'], from: '09:00', to: '13:00' },
      ],
    },
  };
  for (const [key, settings] of Object.entries(teams)) {
    await putTeam(admin, { key, ...teamSettings.parse(settings) });
  }

  const items = [
    { minimum: { amount: '500.00', currency: 'USD' }, team: 'billing', priority: 'high' },
    { tag: 'group-booking', team: 'groups', priority: 'low', deadlineMinutes: 240 },
    { team: 'support' },
  ];
  await putRoutingRules(admin, routingRules.parse({ items }));
}
