import { readFile } from 'node:fs/promises';
import { ok } from '../fixtures/migration';
import { refundEscalation } from '../fixtures/refund-escalation';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test('an admin erases a customer, and a supervisor’s drafts on them go too', async ({
  page,
  desk,
  pageFor,
}) => {
  const agent = await desk.key('agent');
  const theirs = await ok(agent.post('/escalations', refundEscalation('order-1')));
  const other = await ok(
    agent.post('/escalations', {
      case: 'order-2',
      trigger: 'no_progress',
      summary: 'A neighbour of C-19.',
    }),
  );
  const supervisor = await desk.person('supervisor');
  const shift = await pageFor(supervisor);
  for (const [{ id, url }, draft] of [
    [other, 'Dear neighbour'],
    [theirs, 'Dear Anya'],
  ]) {
    await ok(supervisor.post(`/escalations/${id}/claim`));
    await shift.goto(url);
    await shift.getByRole('textbox', { name: /^Reply/ }).fill(draft);
  }
  await shift.getByRole('button', { name: /^Resolve/ }).click();
  await shift.getByRole('dialog').getByRole('textbox').first().fill('Anya was told.');
  await shift.goto('about:blank');

  await signIn(page, await desk.person('admin'));
  await page.goto('/settings/privacy');
  await page.getByLabel('Their id or email address').fill('C-19');
  await page.keyboard.press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Erase the customer C-19?' });
  await expect(dialog).toContainText('also appears on order-2');
  await expectAccessible(page);
  await dialog.getByLabel('End the unfinished work: 1 escalation').check();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('region', { name: 'History' })).toContainText(
    'erased 1 case and 0 documents',
  );

  await shift.goto(theirs.url);
  await expect(shift.getByRole('heading', { name: 'Erased' }).first()).toBeVisible();
  await expect(shift.getByText(/Anya|4471|740/)).toHaveCount(0);
  const drafts = () => shift.evaluate(() => JSON.stringify(localStorage));
  await expect.poll(drafts).not.toContain('Anya');
  expect(await drafts()).toContain('Dear neighbour');

  await page.getByRole('button', { name: 'Edit the retention periods' }).click();
  await page.getByRole('spinbutton', { name: 'Documents', exact: true }).fill('90');
  await expect(page.getByText('Whatever is already older is erased')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('region', { name: 'Retention' })).toContainText(
    'Erased 90 days after their arrival',
  );

  await page.goto('/activity?type=data');
  await page.getByRole('button', { name: /^Export/ }).click();
  const downloading = page.waitForEvent('download');
  await page.keyboard.press('ControlOrMeta+Enter');
  expect((await readFile(await (await downloading).path(), 'utf8')).match(/data\.\w+/g)).toEqual([
    'data.erased',
    'data.retention_set',
  ]);
});
