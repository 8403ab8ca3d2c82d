import { degrees, PDFDocument } from '@cantoo/pdf-lib';
import type { Locator, Page } from '@playwright/test';
import { Paper, toPdf } from '@/prisma/demo/extraction/paper';
import { extraction, send } from '../fixtures/documents';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test, type TestKey } from '../support/playwright';

test.use({ deskPer: 'file' });

let agent: TestKey;

test.beforeEach(async ({ desk, page }) => {
  agent = await desk.key('agent');
  await signIn(page, await desk.person('qa_lead'));
});

/** Outlines only repeat the list of fields, so they have no role. */
const outline = (page: Page, name: string): Locator => page.locator(`div[data-mark="${name}"]`);

/** The share of what the page shows inside an outline that is black. */
function inkUnder(mark: Locator): Promise<number> {
  return mark.evaluate((element) => {
    const canvas = element.closest('section')?.querySelector('canvas');
    const context = new OffscreenCanvas(20, 20).getContext('2d');
    if (!canvas || !context) return 0;
    const [sheet, box] = [canvas.getBoundingClientRect(), element.getBoundingClientRect()];
    context.scale(20 / box.width, 20 / box.height);
    context.drawImage(canvas, sheet.x - box.x, sheet.y - box.y, sheet.width, sheet.height);
    return context.getImageData(0, 0, 20, 20).data.filter((level) => level < 128).length / 1200;
  });
}

async function expectOnInk(mark: Locator): Promise<void> {
  await expect(mark).toBeInViewport({ ratio: 0.99 });
  await expect.poll(() => inkUnder(mark)).toBeCloseTo(1, 0.5);
}

async function widthOf(locator: Locator): Promise<number> {
  return (await locator.boundingBox())?.width ?? 0;
}

/** Black blocks stand for words. The third page is cropped and turned by the file itself. */
async function threePages(): Promise<Uint8Array> {
  const [first, third] = [new Paper(400, 600), new Paper(400, 400)];
  first.fill(40, 60, 80, 30, '#000000');
  first.fill(280, 510, 80, 30, '#000000');
  third.fill(120, 120, 60, 20, '#000000');
  const pdf = await PDFDocument.load(await toPdf(first, new Paper(800, 300), third));
  pdf.getPage(2).setCropBox(100, 100, 200, 200);
  pdf.getPage(2).setRotation(degrees(90));
  return pdf.save();
}

test('boxes stay on their words through following, zooming and rotating', async ({ page }) => {
  const size = { width: 0.2, height: 0.05 };
  const fields = [
    { name: 'seller', value: 'Orlo', box: { page: 1, x: 0.1, y: 0.1, ...size } },
    { name: 'total', value: '88', box: { page: 1, x: 0.7, y: 0.85, ...size } },
    { name: 'signer', value: 'Ada', box: { page: 3, x: 0.8, y: 0.1, width: 0.1, height: 0.3 } },
    { name: 'annex', value: 'B', box: { page: 9, x: 0.1, y: 0.1, ...size } },
  ];
  await send(agent, extraction('long', 'invoice', { fields, sourceText: 'Orlo asks for 88.' }));
  await agent.put('/documents/long/file', await threePages());
  const sheet = (number: number): Locator =>
    page.getByRole('img', { name: `Page ${number} of invoice long` });
  const [seller, total] = [outline(page, 'seller'), outline(page, 'total')];

  await page.goto('/documents/long');
  await expectOnInk(seller);
  const fitted = await widthOf(sheet(1));
  for (const key of 'j++++') await page.keyboard.press(key);
  await expect.poll(() => widthOf(sheet(1))).toBeCloseTo(3 * fitted, 0);
  await expectOnInk(seller);
  await expect(total).not.toBeInViewport();

  await page.keyboard.press('j');
  await expectOnInk(total);
  await page.keyboard.press('r');
  await expect.poll(async () => (await total.boundingBox())?.height).toBeGreaterThan(fitted / 3);
  await expectOnInk(total);

  // A drag that starts on a box moves the page.
  const held = await total.boundingBox();
  await total.hover({ position: { x: 5, y: 5 } });
  await page.mouse.down();
  await page.mouse.move((held?.x ?? 0) - 45, (held?.y ?? 0) + 5, { steps: 2 });
  await page.mouse.up();
  expect((await total.boundingBox())?.x).toBeCloseTo((held?.x ?? 0) - 50, -0.5);

  for (const key of 'rrr0') await page.keyboard.press(key);
  await expect.poll(() => widthOf(sheet(1))).toBe(fitted);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(() => widthOf(sheet(1))).toBeGreaterThan(fitted);

  await page.keyboard.press('j');
  await expectOnInk(outline(page, 'signer'));
  await page.keyboard.press('ArrowLeft');
  await expect(sheet(2)).toBeVisible();
  await page.getByLabel('Page number').fill('1');
  await page.keyboard.press('Enter');
  await expect(sheet(1)).toBeVisible();
  await page.keyboard.press('j');
  await expect(page.getByText('was read on page 9, but this file has 3 pages')).toBeVisible();

  await page.keyboard.press('t');
  await expect(page.locator('mark')).toHaveText(['Orlo', '88']);
});

test('source text shows each value’s place, and stays text', async ({ page }) => {
  const filler = 'Neither party shall be unreasonable.\n'.repeat(3000);
  const sourceText = `🧾 <b>Orlo</b> gives 30 days.\n${filler}Solway\n  Catering pays in 30 days.`;
  const fields = [
    { name: 'seller', value: 'Orlo Ltd', span: { start: 2, end: 13 } },
    { name: 'buyer', value: 'Solway Catering' },
    { name: 'notice', value: '30 days' },
    { name: 'law', value: 'Scotland' },
  ];
  await send(agent, extraction('terms', 'contract', { fields, sourceText }));
  const places = (name: string): Locator => page.locator(`mark[data-mark="${name}"]`);

  await page.goto('/documents/terms');
  await expect(places('seller')).toHaveText('<b>Orlo</b>');
  for (const key of 'jj') await page.keyboard.press(key);
  await expect(places('buyer')).toBeInViewport();

  await page.keyboard.press('j');
  await expect(page.getByText('This value occurs 2 times')).toBeVisible();
  await expect(places('notice').first()).toBeInViewport();
  await page.getByRole('button', { name: 'Next place' }).click();
  await expect(places('notice').last()).toBeInViewport();
  await expectAccessible(page);

  await page.keyboard.press('j');
  await expect(page.getByText('This value is not in the text')).toBeVisible();
});
