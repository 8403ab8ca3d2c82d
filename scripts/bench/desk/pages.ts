import { chromium } from '@playwright/test';
import { findChromium } from '@/e2e/support/chromium';
import { signIn } from '@/e2e/support/playwright';
import { castOn } from './cast';
import { type Database, withDesk } from './databases';
import { fillEscalations } from './fill-escalations';
import { percentile, printHeading, printRow } from './timing';

const VISITS = 15;
const ESCALATIONS = 10_000;

/** Runs in the page: the time at which the queue's rows are painted, which the page's own script does. */
const untilUsable = `new Promise((done, fail) => {
  setTimeout(fail, 30000, 'The queue did not appear.');
  const look = () => {
    const isThere = document.querySelector('#queue-items a');
    if (isThere) setTimeout(() => done(performance.now()));
    else requestAnimationFrame(look);
  };
  look();
})`;

export function measureQueuePage(database: Database): Promise<void> {
  return withDesk(database, async (desk) => {
    const cast = await castOn(desk);
    await fillEscalations(cast, ESCALATIONS);
    await desk.context().db.$executeRaw`VACUUM ANALYZE`;
    const browser = await chromium.launch({ executablePath: findChromium() });
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await signIn(page, cast.person);

    const times = { loaded: [] as number[], followed: [] as number[] };
    for (let visit = 0; visit < VISITS; visit++) {
      await page.goto(`${desk.url}/escalations`, { waitUntil: 'commit' });
      times.loaded.push(await page.evaluate<number>(untilUsable));

      await page.goto(desk.url);
      await page
        .getByText(/unclaimed/i)
        .first()
        .waitFor();
      const start = await page.evaluate<number>(
        `document.querySelector('nav a[href="/escalations"]').click(), performance.now()`,
      );
      times.followed.push((await page.evaluate<number>(untilUsable)) - start);
    }
    await browser.close();

    printHeading(
      `Until the queue page is usable, on ${database.name}`,
      'ms',
      'Median',
      'Slowest',
      'Target',
    );
    for (const [name, each] of [
      ['From the sidebar', times.followed],
      ['From its address', times.loaded],
    ] as const) {
      const median = percentile(each, 0.5);
      printRow(
        name,
        median,
        Math.max(...each),
        median < 1000 ? 'under 1,000' : '**not under 1,000**',
      );
    }
  });
}
