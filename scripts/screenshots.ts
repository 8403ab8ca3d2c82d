// `npm run screenshots`: takes the manual's pictures from a new demo.
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '@/e2e/support/chromium';
import { holdpoint, untilReady } from '@/e2e/support/processes';
import { removeFolder, temporaryFolder } from '@/e2e/support/storage';
import { runToExit } from '@/lib/cli/run-to-exit';
import { ensureBuilt } from './bootstrap/build.js';
import { untilSettled } from './screens/until-settled';

const follow = (name: RegExp) => (page: Page) => page.getByRole('link', { name }).first().click();

const pictures = [
  { name: 'escalation', role: 'Supervisor', address: '/escalations', prepare: follow(/740\.00/) },
  {
    name: 'review',
    role: 'Reviewer',
    address: '/reviews?queue=risk',
    prepare: (page: Page) => page.locator('canvas, main img').first().waitFor(),
  },
  { name: 'accuracy', role: 'QA lead', address: '/accuracy' },
  { name: 'hold', role: 'Owner', address: '/holds', prepare: follow(/move-88/) },
];

await runToExit(async () => {
  await ensureBuilt();
  const folder = await temporaryFolder();
  const demo = await untilReady(
    holdpoint(['demo', '--port', '0'], { env: { HOLDPOINT_DATA: folder } }),
  );
  const browser = await chromium.launch({ executablePath: findChromium() });

  for (const { name, role, address, prepare } of pictures) {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      locale: 'en-US',
      timezoneId: 'UTC',
    });
    await page.goto(demo.url + address);
    await page.getByRole('button', { name: new RegExp(`^${role}`) }).click();
    await page.getByRole('navigation', { name: 'Main' }).waitFor();
    await prepare?.(page);
    await page.mouse.move(0, 0);
    await page.waitForTimeout(1000);
    await untilSettled(page);
    await page.screenshot({ path: `docs/${name}.png` });
    await page.close();
  }
  await browser.close();
  await demo.stop().then(() => removeFolder(folder));
});
