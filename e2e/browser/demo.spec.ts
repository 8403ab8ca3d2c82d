import { test, expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { holdpoint, untilReady } from '../support/processes';
import { removeFolder, temporaryFolder } from '../support/storage';

test('the demo is marked as fictional, and changes role with a click', async ({ page }) => {
  const folder = await temporaryFolder();
  const demo = await untilReady(
    holdpoint(['demo', '--port', '0'], { env: { HOLDPOINT_DATA: folder } }),
  );
  try {
    await page.goto(demo.url);
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Supervisor/ }).click();
    await expect(page.getByRole('region', { name: 'Escalations' })).toBeVisible();

    await page.getByRole('button', { name: 'Demo: fictional data' }).click();
    await page.getByRole('menuitemradio', { name: 'Owner' }).click();
    await expect(page.getByRole('link', { name: 'Sources' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Holds' })).toBeVisible();
    await expectAccessible(page);

    await page.goto(`${demo.url}/settings/people`, { waitUntil: 'load' });
    await page.getByRole('button', { name: 'Switch to Admin' }).click();
    await expect(page.getByRole('table', { name: 'People' })).toBeVisible();
  } finally {
    await page.close();
    await demo.stop();
    await removeFolder(folder);
  }
});
