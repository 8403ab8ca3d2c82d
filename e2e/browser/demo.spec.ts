import { test, expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { installedCopy } from '../support/installed-copy';
import { launch, untilReady } from '../support/processes';
import { removeFolder, temporaryFolder } from '../support/storage';

test('the demo is marked as fictional, and changes role with a click', async ({ page }) => {
  test.slow();
  const folder = await temporaryFolder();
  const demo = await untilReady(
    launch(process.execPath, [installedCopy(folder), 'demo', '--port', '0'], { cwd: folder }),
  );
  try {
    expect(demo.output.stderr).toBe('Filling the demo, which only its first start does…\n');
    await page.goto(demo.url);
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Supervisor/ }).click();
    await expect(page.getByRole('region', { name: 'Escalations' })).toBeVisible();

    await page.getByRole('button', { name: 'Demo: fictional data' }).click();
    await page.getByRole('menuitemradio', { name: 'Owner' }).click();
    await expect(page.getByRole('link', { name: 'Sources' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Holds' })).toContainText('move-88');
    await expect(page.getByRole('region', { name: 'Signatures' })).toContainText('3');
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Demo: fictional data' }).click();
    await page.getByRole('menuitemradio', { name: 'QA lead' }).click();
    await page.getByRole('link', { name: /^Accuracy/ }).click();
    await expect(page.getByRole('region', { name: 'Overall' })).toContainText(/9[67]\.\d%/);
    await expect(page.getByRole('region', { name: 'Worst type' })).toContainText('damage_report');
    await expect(page.getByRole('link', { name: '3 of 4 certified' })).toBeVisible();
    await expect(page.getByText('One threshold is suspended by drift')).toBeVisible();

    await page.goto(`${demo.url}/settings/people`, { waitUntil: 'load' });
    await page.getByRole('button', { name: 'Switch to Admin' }).click();
    await expect(page.getByRole('table', { name: 'People' })).toBeVisible();
  } finally {
    await page.close();
    await demo.stop();
    await removeFolder(folder);
  }
});
