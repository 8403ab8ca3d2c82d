import { expectAccessible } from '../support/accessibility';
import { httpClient } from '../support/http-client';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file', permissions: ['clipboard-read', 'clipboard-write'] });

test('a key is shown once, works, and stops working when revoked', async ({ page, desk }) => {
  await signIn(page, await desk.person('admin'));
  await page.goto('/settings/keys');
  await expect(page.getByText('No keys yet')).toBeVisible();

  await page.getByRole('button', { name: 'Create a key' }).click();
  await page.getByLabel('Name').fill('ledger-connector');
  await page.getByRole('radio', { name: 'Connector' }).check();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('Name the sources that it covers.')).toBeVisible();
  await page.getByLabel('Sources').fill('reconciliation, cohort-list');
  await page.keyboard.press('ControlOrMeta+Enter');

  await page.getByRole('button', { name: 'Copy key' }).click();
  await expect(page.getByText('Copied')).toBeAttached();
  const token = await page.evaluate(() => navigator.clipboard.readText());
  const client = httpClient(desk.url, { authorization: `Bearer ${token}` });
  expect((await client.get('/me')).body).toMatchObject({ roles: ['connector'] });

  await page.reload();
  const row = page.getByRole('row', { name: 'ledger-connector' });
  await expect(row).toContainText('reconciliation, cohort-list');
  await expect(row).not.toContainText('Never');
  expect(await page.content()).not.toContain(token);
  await expectAccessible(page);

  await row.getByRole('button', { name: 'Revoke' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(row.getByRole('button', { name: 'Revoke' })).toBeFocused();
  expect((await client.get('/me')).status).toBe(200);

  await row.getByRole('button', { name: 'Revoke' }).click();
  await page.getByRole('button', { name: 'Revoke key' }).click();
  await expect(row).toContainText('Revoked');
  expect((await client.get('/me')).status).toBe(401);
});

test('an auditor reads the keys, and is told why they cannot add one', async ({ page, desk }) => {
  await desk.key('agent', { name: 'support-agent' });
  await signIn(page, await desk.person('auditor'));
  await page.goto('/settings/keys');

  await expect(page.getByRole('row', { name: 'support-agent' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Revoke' })).toHaveCount(0);
  await page.keyboard.press('n');
  await expect(page.getByText('Only an admin can change this.')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});
