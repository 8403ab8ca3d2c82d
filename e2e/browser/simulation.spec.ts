import type { AccuracyReport } from '@/lib/accuracy/schema';
import { activateEveryOffer, clearQueue } from '@/prisma/demo/accuracy/crew';
import { damageReport, fuelTicket, newFuelTicket } from '@/prisma/demo/accuracy/forms';
import { Population } from '@/prisma/demo/accuracy/population';
import { readsHandwriting, readsPrint, readsTheMeter } from '@/prisma/demo/accuracy/skills';
import { seedDraws } from '@/prisma/demo/seed-draws';
import { setTarget } from '../fixtures/thresholds';
import { expect, signIn, test } from '../support/playwright';

const SEED = 'simulation';
const [FUEL, DAMAGE] = [fuelTicket.documentType, damageReport.documentType];

test('97% hides a type at 70%, a certified type skips review, and drift brings it back', async ({
  desk,
  page,
}) => {
  test.slow();
  await seedDraws(desk.context(), SEED);
  const population = new Population(SEED);
  const [lead, agent] = [await desk.person('qa_lead'), await desk.key('agent')];
  const as = ({ actor }) => desk.context({ actor });
  const send = (form, skill, count) => population.send(as(agent), form, skill, count);
  const reviewSamples = (type: string) =>
    clearQueue(as(lead), 'sample', type, (id) => population.verdictsOn(id), 0);
  const routesOf = async (keys: string[]) => {
    const documents = await desk.context().db.document.findMany({ where: { key: { in: keys } } });
    return documents.map(({ route }) => route);
  };

  async function expectIntervalsToCoverTheTruth(): Promise<void> {
    const { overall, types } = (await lead.get<AccuracyReport>('/accuracy')).body;
    const rates = types.flatMap(({ documentType: type, accuracy, fields }) => [
      { what: [type], ...accuracy },
      ...fields.map((field) => ({ what: [type, field.name], ...field.accuracy })),
    ]);
    expect(rates).toHaveLength(11);
    for (const { what, lower, upper } of [{ what: [], ...overall }, ...rates]) {
      const truth = population.trueAccuracy(...what);
      expect(truth, what.join(' / ')).toBeGreaterThanOrEqual(lower);
      expect(truth, what.join(' / ')).toBeLessThanOrEqual(upper);
    }
  }

  await test.step('the page shows the rare type as the worst', async () => {
    for (const type of [FUEL, DAMAGE]) await lead.put(`/document-types/${type}`, {});
    await setTarget(lead, FUEL, 0.05);
    await lead.patch(`/document-types/${FUEL}/sampling`, { floor: 0, acceptedRate: 0.1 });
    await lead.patch(`/document-types/${DAMAGE}/sampling`, { floor: 12 });
    for (const count of [1000, 250]) await send(fuelTicket, readsPrint, count);
    await send(damageReport, readsHandwriting, 110);
    expect(population.trueAccuracy()).toBeCloseTo(0.97, 2);
    expect(population.trueAccuracy(DAMAGE)).toBeCloseTo(0.7, 1);

    await reviewSamples(FUEL);
    await reviewSamples(DAMAGE);
    await expectIntervalsToCoverTheTruth();
    await signIn(page, lead);
    await page.goto('/accuracy');
    await expect(page.getByRole('region', { name: 'Overall' })).toContainText(/9[5-8]\.\d%/);
    await expect(page.getByRole('region', { name: 'Worst type' })).toContainText(DAMAGE);
    await expect(page.getByText('The average hides a weak type.')).toBeVisible();
  });

  await test.step('its samples certify the common type, which then skips review', async () => {
    await activateEveryOffer(as(lead), FUEL);
    await expect(page.getByRole('link', { name: '4 of 4 certified' })).toBeVisible();

    const routes = await routesOf(await send(fuelTicket, readsPrint, 100));
    expect(routes.filter((route) => route === 'accepted').length).toBeGreaterThan(95);
    await reviewSamples(FUEL);
    expect((await lead.get('/drift/alarms')).body.items).toEqual([]);
  });

  await test.step('errors jump, the alarm fires, and the type returns to review', async () => {
    const escaped = await send(newFuelTicket, readsTheMeter, 100);
    expect(await routesOf(escaped)).toContain('accepted');
    await reviewSamples(FUEL);
    await expect(page.getByText('One threshold is suspended by drift')).toBeVisible();
    await expectIntervalsToCoverTheTruth();

    expect(new Set(await routesOf(await send(newFuelTicket, readsTheMeter, 20)))).toEqual(
      new Set(['review']),
    );

    await page.getByRole('link', { name: `${FUEL} / litres` }).click();
    await page.getByLabel('Reason').fill('The supplier has a new layout.');
    await page.getByRole('button', { name: /^Recall all/ }).click();
    await expect(page.getByRole('heading', { name: 'This drift alarm is closed' })).toBeVisible();
    const stillAccepted = { key: { in: escaped }, status: 'accepted', sample: null } as const;
    expect(await desk.context().db.document.count({ where: stillAccepted })).toBe(0);
  });
});
