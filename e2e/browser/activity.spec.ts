import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';
import { createKey } from '@/lib/access/keys';

test.use({ deskPer: 'file', timezoneId: 'America/New_York' });

test.beforeEach(async ({ page, desk }) => signIn(page, await desk.person('auditor')));

test('filters live in the address, and an event opens in words', async ({ page, desk }) => {
  const agent = await desk.key('agent', { name: 'support-agent' });
  const proposal = { action: 'refund', params: { orderId: '<b>4471</b>', amount: '740.00' } };
  await agent.post('/escalations', { case: 'order-1', trigger: 'policy_exception', proposal });
  await page.goto('/activity');
  const events = page.getByRole('list', { name: 'Events' }).getByRole('listitem');
  await expect(events.first()).toContainText('order-1');

  await page.getByLabel('Who').selectOption({ label: 'support-agent' });
  await page.getByLabel('What').selectOption({ label: 'All escalation events' });
  await expect(events).toHaveCount(1);
  await agent.post('/escalations', { case: 'order-2', trigger: 'no_progress' });
  await expect(events).toHaveText([/no progress order-2/, /policy exception order-1/]);

  await page.getByLabel('Case').fill('order-1');
  await page.getByLabel('What').selectOption({ label: 'Proposal created' });
  await expect(page).toHaveURL(/type=proposal.created/);
  await page.reload();
  await expect(events).toHaveText([/support-agent proposed refund/]);

  await events.getByRole('button').click();
  await expect(events).toContainText('Order id<b>4471</b>');
  await expect(events).toContainText(/Sequence\d+Hash\S*[0-9a-f]{64}/);
  await expectAccessible(page);

  await page.getByLabel('Case').fill('order-3');
  await expect(page.getByText('No event matches')).toBeVisible();
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expect(page).toHaveURL('/activity');
});

test('days are whole, in the zone of the person, and a long log is paged', async ({
  page,
  desk,
}) => {
  const addKey = (name: string, at: string) =>
    createKey(desk.context({ now: new Date(at) }), {
      name,
      role: 'agent',
      domains: [],
      sources: [],
      actions: [],
    });
  await addKey('the-day-before', '2020-03-01T23:59:00-05:00');
  await addKey('at-dawn', '2020-03-02T00:00:00-05:00');
  for (let index = 0; index < 58; index++) await addKey(`noon-${index}`, '2020-03-02T12:00-05:00');
  await addKey('at-night', '2020-03-02T23:59:00-05:00');
  await addKey('the-day-after', '2020-03-03T00:00:00-05:00');

  await page.goto('/activity?from=2020-03-02&to=2020-03-02');
  await page.getByRole('button', { name: 'Load more' }).click();

  const events = page.getByRole('list', { name: 'Events' }).getByRole('listitem');
  await expect(events).toHaveCount(60);
  await expect(events.first()).toContainText('at-night');
  await expect(events.last()).toContainText('at-dawn');
});

test('a date that is none is explained, and can be cleared', async ({ page }) => {
  await page.goto('/activity?from=yesterday');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Give an ISO 8601 date');
  await page.keyboard.press('x');
  await expect(page.getByRole('list', { name: 'Events' })).toBeVisible();
});
