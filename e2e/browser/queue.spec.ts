import type { Page } from '@playwright/test';
import { later, MINUTE } from '@/lib/core/time';
import { createEscalation } from '@/lib/escalations/create-escalation';
import { refundEscalation } from '../fixtures/refund-escalation';
import { expectAccessible } from '../support/accessibility';
import { noteNotifications } from '../support/notifications';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

const queueOf = (page: Page) => page.getByRole('region', { name: 'Escalations' });

/** A headless browser shows every tab. */
function hideTab() {
  Object.defineProperty(document, 'hidden', { value: true });
}

test('an admin sets up a team, and its lead works the queue', async ({ desk, page }) => {
  const maya = await desk.person(['admin', 'supervisor'], { name: 'Maya Okafor' });
  const tom = await desk.person('supervisor', { name: 'Tom Achebe' });
  const agent = await desk.key('agent');
  const dialog = page.getByRole('dialog');
  await signIn(page, maya);
  await page.goto('/settings/teams');

  await expect(page.getByText('No teams yet')).toBeVisible();
  await page.keyboard.press('n');
  await dialog.getByLabel('Name').fill('Billing');
  await dialog.getByLabel('Tom Achebe', { exact: true }).check();
  await dialog.getByLabel('Lead').selectOption('Maya Okafor');
  await dialog.getByRole('button', { name: 'Add hours' }).click();
  for (const name of ['Sat', 'Sun']) await dialog.getByRole('button', { name }).click();
  await dialog.getByLabel('To', { exact: true }).fill('09:00');
  await dialog.getByLabel('Closed days').fill('Christmas');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('Give a date');
  await dialog.getByLabel('Closed days').fill('2020-12-25');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /Billing/ })).toContainText('Mon–Sun 09:00–09:00');

  await page.getByRole('button', { name: 'Add a rule' }).click();
  await dialog.getByLabel('Amount, at least').fill('500.00');
  await dialog.getByLabel('Team').selectOption('Billing');
  await dialog.getByLabel('Priority').selectOption('High');
  await dialog.getByRole('button', { name: 'Add rule' }).click();
  await expect(page.getByRole('row', { name: /\$500\.00 or more/ })).toContainText('BillingHigh');
  await expect(dialog).toBeHidden();
  await expectAccessible(page);

  const handoff = { case: 'seat-1', trigger: 'no_progress', title: 'Wrong seat' };
  const candidates = [{ id: 1 }, { id: 2 }, { id: 3 }];
  const seat = (await agent.post('/escalations', { ...handoff, candidates })).body;
  const earlier = desk.context({ actor: agent.actor, now: later(new Date(), -40 * MINUTE) });
  await createEscalation(earlier, refundEscalation('order-4471'));
  await expect(page).toHaveTitle('(2) Teams · Holdpoint');

  await page.getByRole('link', { name: /^Escalations/ }).click();
  const queue = queueOf(page);
  const rows = queue.getByRole('listitem');
  await expect(rows).toHaveText([
    /\$740\.00Policy exception · Billing.*Overdue · 4\d of 30 min.*High priorityClimbed to you/,
    /Wrong seat.*3 customers matchWaited \d of 30 minUnclaimed/,
  ]);
  await expect(page).toHaveTitle('(2) Escalations · Holdpoint');
  await page.keyboard.press('2');
  await expect(queue.getByRole('link', { name: 'Mine 1' })).toHaveAttribute('aria-current', 'true');
  await expect(rows).toHaveText([/\$740\.00/]);

  await page.keyboard.press('/');
  await page.keyboard.type('SEAT-');
  await expect(rows).toHaveText([/Wrong seat/]);
  await page.keyboard.press('Enter');
  await expect(queue.getByRole('group', { name: 'Queue' })).toBeFocused();
  await page.keyboard.press('j');
  await expect(page).toHaveURL(`${seat.url}?q=SEAT-`);
  await queue.getByRole('button', { name: 'Filters' }).click();
  await queue.getByLabel('Team').selectOption('Billing');
  await expect(queue.getByText('No escalation here matches.')).toBeVisible();
  await expect(page).toHaveURL(/team=billing/);
  await expectAccessible(page);

  await test.step('the selection and a draft outlast the row', async () => {
    const address = `${seat.url}?view=unclaimed&trigger=no_progress`;
    await page.goto(address);
    await expect(rows).toHaveText([/Wrong seat/]);
    await page.getByRole('button', { name: 'Resolve' }).click();
    await dialog.getByRole('textbox').first().fill('Half a thought');
    await tom.post(`/escalations/${seat.id}/claim`);
    await expect(page.getByText('No escalation here matches.')).toBeAttached();
    await expect(page).toHaveURL(address);
    await expect(dialog.getByRole('textbox').first()).toHaveValue('Half a thought');
  });

  await test.step('a customer writes while their holder looks at something else', async () => {
    const { id } = (await agent.post('/escalations', { case: 'bag-2', trigger: 'no_progress' }))
      .body;
    await maya.post(`/escalations/${id}/claim`);
    // Otherwise a last read by the page that is being left could pass for the new page's first.
    await page.goto('about:blank');
    const watching = page.waitForResponse(/unanswered=true/);
    await page.goto(seat.url);
    await watching;
    await agent.post('/cases/bag-2/messages', { items: [{ role: 'user', content: 'Hello?' }] });
    await expect(page.getByText('The customer wrote to you on bag-2.')).toBeVisible();
    const row = rows.filter({ hasText: 'bag-2' });
    await expect(row).toContainText('Customer wrote');

    const reply = (await maya.post(`/escalations/${id}/replies`, { text: 'Here.' })).body;
    await agent.post(`/replies/${reply.id}/delivery`, { status: 'failed' });
    await expect(row).toHaveText(/YouReply failed$/);
    await maya.post(`/escalations/${id}/snooze`, { until: later(new Date(), 60 * MINUTE) });
  });

  await test.step('a hand-over lists what it moves', async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('option', { name: 'Hand over my shift' }).click();
    await expect(dialog.getByRole('listitem')).toHaveText([/bag-2Snoozed/]);
  });

  await test.step('removing a rule asks first', async () => {
    await page.goto('/settings/teams');
    await page.getByRole('button', { name: 'Remove rule 1' }).click();
    await expect(dialog).toContainText('$500.00 or more');
    await dialog.getByRole('button', { name: 'Remove rule' }).click();
    await expect(page.getByText('$500.00 or more')).toHaveCount(0);
  });
});

test('hidden tabs share one feed, keep count and notify once', async ({ desk, page, context }) => {
  const [ines, agent] = [await desk.person('supervisor'), await desk.key('agent')];
  await context.addInitScript(hideTab);
  await context.addInitScript(noteNotifications);
  await signIn(page, ines);
  const { needsMe } = (await ines.get('/overview')).body.escalations;
  const escalate = (key) => agent.post('/escalations', { case: key, trigger: 'no_progress' });

  await page.goto('/escalations');
  const watching = page.waitForResponse(/events.*type=escalation/);
  await page.getByRole('button', { name: 'Desktop notifications' }).click();
  await watching;
  const second = await context.newPage();
  const asked = [];
  second.on('request', (request) => asked.push(request.url()));
  await second.goto('/holds');

  const { id } = (await escalate('hidden-1')).body;
  await expect(second).toHaveTitle(`(${needsMe + 1}) Holds · Holdpoint`);
  await expect
    .poll(() => page.evaluate('notified'))
    .toEqual([`New escalation. hidden-1: ${agent.name} escalated: no progress`]);
  expect(await second.evaluate('notified')).toEqual([]);
  expect(asked.filter((url) => url.includes('/events'))).toEqual([]);

  await ines.post(`/escalations/${id}/claim`);
  await agent.post('/cases/hidden-1/messages', { items: [{ role: 'user', content: 'Hello?' }] });
  await expect.poll(() => page.evaluate('notified[1]')).toMatch(/^A customer wrote.*hidden-1/);

  await page.close();
  await escalate('hidden-2');
  await expect(second).toHaveTitle(`(${needsMe + 2}) Holds · Holdpoint`);
});

test('a hidden tab keeps count on plain http', async ({ desk, page }) => {
  const [ines, agent] = [await desk.person('supervisor'), await desk.key('agent')];
  await page.addInitScript(hideTab);
  await page.addInitScript(noteNotifications);
  await page.addInitScript(() => {
    Object.defineProperty(window, 'isSecureContext', { value: false });
    Object.defineProperty(navigator, 'locks', { value: undefined });
  });
  await signIn(page, ines);
  const { needsMe } = (await ines.get('/overview')).body.escalations;

  await page.goto('/escalations');
  await page.waitForResponse(/events.*wait=0/);
  await page.getByRole('button', { name: 'Desktop notifications' }).click();
  await expect(page.getByText('only for a desk on https')).toBeVisible();
  await agent.post('/escalations', { case: 'plain', trigger: 'no_progress' });
  await expect(page).toHaveTitle(`(${needsMe + 1}) Escalations · Holdpoint`);
});
