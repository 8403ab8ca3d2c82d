import { putType } from '@/lib/documents/document-types/put-type';
import { typeRules } from '@/lib/documents/document-types/schema';
import type { FieldVerdict } from '@/lib/reviews/schema';
import { setSampling } from '@/lib/sampling/set-sampling';
import type { Stage } from '../stage';
import { activateEveryOffer, clearQueue } from './crew';
import { damageReport, fuelTicket, newFuelTicket } from './forms';
import { Population } from './population';
import { readsHandwriting, readsPrint, readsTheMeter } from './skills';

const HOUR = 60;
const DAY = 24 * HOUR;

const [FUEL, DAMAGE] = [fuelTicket.documentType, damageReport.documentType];

/**
 * Fuel tickets are read so well that they hide the damage reports in the average. Their thresholds
 * are certified and they skip review, until the supplier changes its layout and the alarm fires.
 */
export async function tellAccuracy({ people, addColleague, addKey, as }: Stage): Promise<void> {
  const { reviewer, qa_lead: lead } = people;
  const colleague = await addColleague('Kofi Mensah', 'reviewer');
  const agent = await addKey('ground-agent', 'agent');
  const population = new Population('demo');
  const carefully = (id: string): FieldVerdict[] => population.verdictsOn(id);
  const hastily = (id: string): FieldVerdict[] =>
    carefully(id).map((each) =>
      each.name === 'bag_tag' ? { name: each.name, verdict: 'correct' } : each,
    );

  async function review(type: string, minutesAgo: number, second = carefully): Promise<void> {
    await clearQueue(as(reviewer, minutesAgo), 'sample', type, carefully);
    await clearQueue(as(reviewer, minutesAgo - HOUR), 'risk', type, carefully);
    await clearQueue(as(colleague, minutesAgo - HOUR), 'sample', type, second);
  }

  const founding = as(lead, 29 * DAY);
  for (const name of [FUEL, DAMAGE]) await putType(founding, { name, ...typeRules.parse({}) });
  await setSampling(founding, { name: FUEL, floor: 0, acceptedRate: 0.02 });
  await setSampling(founding, { name: DAMAGE, secondShare: 0.5 });
  const formerly = { extractor: 'v2', errorRate: () => 0.08 };
  await population.sendWithTruth(founding, fuelTicket, formerly, 150);
  await population.sendWithTruth(founding, fuelTicket, readsPrint, 300);
  await activateEveryOffer(as(lead, 27 * DAY), FUEL);

  for (const daysAgo of [23, 16, 9]) {
    await population.send(as(agent, daysAgo * DAY), fuelTicket, readsPrint, 700);
    await population.send(as(agent, daysAgo * DAY), damageReport, readsHandwriting, 11);
    await review(FUEL, daysAgo * DAY - HOUR);
    await review(DAMAGE, daysAgo * DAY - 4 * HOUR, daysAgo === 9 ? hastily : carefully);
  }

  await setSampling(as(lead, 2 * DAY), { name: FUEL, acceptedRate: 0.05 });
  await population.send(as(agent, 5 * HOUR), newFuelTicket, readsTheMeter, 300);
  await review(FUEL, 2 * HOUR);
  await population.send(as(agent, 10), newFuelTicket, readsTheMeter, 3);
}
