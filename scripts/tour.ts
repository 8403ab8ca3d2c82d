// `npm run tour -- [empty | ordinary | long]... [ROUTE...]`: opens every page that links lead to, on
// desks with no data, the demo's and very long values. It saves each at three widths in both themes
// under test-results/tour, and fails on an axe violation, a console error or a page that is too wide.
import { chromium, type Page } from '@playwright/test';
import { findViolations } from '@/e2e/support/accessibility';
import { findChromium } from '@/e2e/support/chromium';
import { startDesk } from '@/e2e/support/desk';
import { signIn } from '@/e2e/support/playwright';
import { runToExit } from '@/lib/cli/run-to-exit';
import { ensureBuilt } from './bootstrap/build.js';
import { fillings } from './screens/desks';
import { routeOf, routes } from './screens/routes';
import { untilSettled } from './screens/until-settled';

const sizes = [
  { width: 390, height: 844 },
  { width: 1024, height: 768 },
  { width: 1440, height: 900 },
];

/** Only a reviewed document can be amended. */
const firstViews: Record<string, string> = { '/documents': '/documents?status=reviewed' };

/** Runs in the page. Tables and code may scroll sideways within their card, but no pane may. */
const findTooWide = `[document.documentElement, ...document.querySelectorAll('main, main *')]
  .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientHeight > innerHeight / 2)
  .filter((each) => getComputedStyle(each).overflowX !== 'visible' && !each.querySelector(':scope > table, :scope > canvas, :scope > code'))
  .map((each) => 'too wide: ' + each.cloneNode().outerHTML.slice(0, 120))`;

async function inspect(page: Page, name: string): Promise<string[]> {
  const faults: string[] = [];
  for (const size of sizes) {
    await page.setViewportSize(size);
    await untilSettled(page);
    const found = await page.evaluate<string[]>(findTooWide);
    if (size.width !== 1024) found.push(...(await findViolations(page)));
    faults.push(...found.map((fault) => `at ${size.width}, ${fault.slice(0, 240)}`));

    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `test-results/tour/${name}-${size.width}-${colorScheme}.png` });
    }
  }
  return faults;
}

async function tour(page: Page, url: string, filling: string, chosen: string[]): Promise<number> {
  const addresses = new Map(
    routes
      .filter((route) => !route.includes('['))
      .map((route) => [route, firstViews[route] ?? route]),
  );
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', ({ message }) => errors.push(message));

  let faults = 0;
  for (const [route, address] of addresses) {
    await page.goto(url + address);
    await untilSettled(page);
    for (const link of await page.evaluate<string[]>(
      '[...document.links].map(({ href }) => href)',
    )) {
      const found = link.startsWith(url) && routeOf(new URL(link).pathname);
      if (found && !addresses.has(found)) addresses.set(found, link.slice(url.length));
    }
    // A button leads there.
    if (route === '/documents/[id]')
      addresses.set(`${route}/amend`, address.replace(/\?|$/, '/amend$&'));
    if (chosen.length > 0 && !chosen.includes(route)) continue;

    const found = [
      ...(await inspect(page, `${filling}${route.replace(/\W+/g, '-')}`)),
      ...errors.splice(0),
    ];
    for (const fault of new Set(found)) console.log(`${filling} ${route}: ${fault}`);
    faults += found.length;
  }
  console.log(
    `${filling}: ${addresses.size} pages. No link leads to ${routes.filter((route) => !addresses.has(route)).join(' ')}`,
  );
  return faults;
}

await runToExit(async () => {
  const given = process.argv.slice(2);
  const named = given.filter((word) => !word.startsWith('/'));
  await ensureBuilt();
  const browser = await chromium.launch({ executablePath: findChromium() });
  let faults = 0;
  for (const [filling, fill] of Object.entries(fillings)) {
    if (named.length > 0 && !named.includes(filling)) continue;
    const desk = await startDesk();
    const page = await (
      await browser.newContext({ reducedMotion: 'reduce', viewport: sizes.at(-1) })
    ).newPage();
    await signIn(page, await fill(desk));
    faults += await tour(
      page,
      desk.url,
      filling,
      given.filter((word) => word.startsWith('/')),
    );
    await page.close().then(desk.stop);
  }
  await browser.close();
  if (faults > 0) throw new Error('Some pages have faults. See above.');
});
