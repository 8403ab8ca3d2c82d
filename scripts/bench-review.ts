// `npm run bench:review -- [FIELDS]`: reviews PDF invoices in Chromium, with and without the next
// one set aside, and prints the time from the answer to a submission until the next is painted.
import { setTimeout as delay } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { extraction, send, stopSampling } from '@/e2e/fixtures/documents';
import { findChromium } from '@/e2e/support/chromium';
import { startDesk, type TestDesk } from '@/e2e/support/desk';
import { signIn } from '@/e2e/support/playwright';
import { runToExit } from '@/lib/cli/run-to-exit';
import { SECOND } from '@/lib/core/time';
import { Paper, toPdf } from '@/prisma/demo/extraction/paper';

const DOCUMENTS = 20;
const COLUMNS = ['text', 'quantity', 'price', 'amount'];
/** No person is quicker, and it is all the time that the next page has to load. */
const LOOKING = 2 * SECOND;

const idOf = (type: string, n: number): string => `${type}-${String(n).padStart(2, '0')}`;

async function sendInvoices(desk: TestDesk, type: string, size: number): Promise<void> {
  const agent = await desk.key('agent');
  await stopSampling(desk, type);
  for (let n = 0; n <= DOCUMENTS; n++) {
    const id = idOf(type, n);
    const paper = new Paper(595, 842);
    paper.type(id, 40, 30);
    const fields = Array.from({ length: size }, (_, place) => {
      const [row, column] = [Math.floor(place / COLUMNS.length), place % COLUMNS.length];
      const value = `${place}.00`;
      const box = paper.type(value, 40 + column * 130, 60 + (row % 40) * 18);
      return { name: `items[${row}].${COLUMNS[column]}`, value, confidence: 0.9, box };
    });
    await send(agent, extraction(id, type, { fields }));
    await agent.put(`/documents/${id}/file`, await toPdf(paper));
  }
}

/** Runs in the page: from the last byte of the answer to the end of the frame with that page. */
const untilPainted = (id: string): string => `new Promise((done) => {
  const look = () => {
    if (!document.querySelector('canvas[aria-label$=" ${id}"]')) return requestAnimationFrame(look);
    setTimeout(() => {
      const answer = performance.getEntriesByType('resource').findLast(({ name }) => name.endsWith('/submit'));
      done(performance.now() - answer.responseEnd);
      performance.clearResourceTimings();
    });
  };
  look();
})`;

async function review(page: Page, url: string, type: string): Promise<number[]> {
  await page.goto(`${url}/reviews?queue=risk&type=${type}`);
  await page.getByRole('img', { name: idOf(type, 0) }).waitFor();

  const times: number[] = [];
  for (let n = 1; n <= DOCUMENTS; n++) {
    await page.keyboard.press('Enter');
    await delay(LOOKING);
    const painted = page.evaluate<number>(untilPainted(idOf(type, n)));
    await page.keyboard.press('Control+Enter');
    times.push(await painted);
  }
  return times.sort((one, other) => one - other);
}

await runToExit(async () => {
  const size = Number(process.argv[2] ?? 24);
  const desk = await startDesk();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await signIn(page, await desk.person('reviewer'));
    await sendInvoices(desk, 'ahead', size);
    await sendInvoices(desk, 'plain', size);

    const ahead = await review(page, desk.url, 'ahead');
    await page.route('**/reviews/next', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), ahead: false } }),
    );
    const plain = await review(page, desk.url, 'plain');

    const median = (times: number[]): number => times[DOCUMENTS / 2] ?? NaN;
    const print = (times: number[]): string =>
      `median ${median(times).toFixed(0)} ms, slowest ${times.at(-1)?.toFixed(0)} ms`;
    console.log(`${DOCUMENTS} documents of ${size} fields`);
    console.log(`Set aside: ${print(ahead)}\nNot set aside: ${print(plain)}`);
    console.log(`Ratio: ${(median(ahead) / median(plain)).toFixed(2)}`);
  } finally {
    await browser.close();
    await desk.stop();
  }
});
