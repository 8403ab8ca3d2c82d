import type { Locator, Page } from '@playwright/test';
import type { DocumentView } from '@/lib/documents/schema';
import { Paper, toPdf } from '@/prisma/demo/extraction/paper';
import { extraction, extractions, pixel, send, stopSampling, take } from '../fixtures/documents';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test, type TestKey } from '../support/playwright';

let agent: TestKey;
test.beforeEach(async ({ desk, page }) => {
  agent = await desk.key('agent');
  await signIn(page, await desk.person('reviewer'));
});

const field = (page: Page, name: string): Locator =>
  page.getByRole('list', { name: 'Fields' }).getByRole('listitem', { name, exact: true });

const read = async (id: string): Promise<DocumentView> =>
  (await agent.get<DocumentView>(`/documents/${id}`)).body;

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

test('a sample is reviewed by keyboard with every verdict, across a reload', async ({ page }) => {
  const names = ['shop', 'total', 'tip', 'date'];
  await page.setContent(names.map((name) => `<p style="margin: 0; height: 50px">${name}`).join(''));
  const image = await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } });
  const fields = names.map((name, n) => ({
    name,
    value: `read ${name}`,
    confidence: 0.37,
    box: { x: 0, y: n / 4, width: 0.5, height: 0.15 },
  }));
  await send(agent, extraction('slip-1', 'receipt', { fields, case: 'trip-7' }));
  await agent.put('/documents/slip-1/file', image);
  const waiting = agent.get<DocumentView>('/documents/slip-1?wait=60');

  await page.goto('/reviews');
  await expect(page.getByRole('img', { name: 'Page 1 of receipt slip-1' })).toBeVisible();
  await expect(page.getByText('confidence is hidden')).toBeVisible();
  await expect(page.getByRole('meter')).toHaveCount(0);
  await expect(page.getByRole('complementary', { name: 'Case' })).toContainText('trip-7');

  await expect(page).toHaveURL('/reviews?queue=sample');

  await press(page, 'c', 'Control+Enter');
  await expect(page.getByText('every field: 3 to go').first()).toBeVisible();
  await press(page, 'e');
  await page.keyboard.type('unc 9.');
  await page.reload();
  await expect(field(page, 'shop')).toContainText('Correct');
  await expect(page.getByLabel('New value')).toHaveValue('unc 9.');
  await expect(page.getByRole('img', { name: 'enlarged' })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.type('9.50');
  await press(page, 'Enter', 'n', 'u', 'a');
  await page.keyboard.type('vat');
  await press(page, 'Tab');
  await page.keyboard.type('1.58');
  await press(page, 'Enter');
  await expect(field(page, 'vat')).toContainText('Added');
  await press(page, 'Control+Enter');

  await expect(page.getByRole('heading', { name: 'The sample queue is empty' })).toBeVisible();
  expect(
    (await waiting).body.fields.map(({ verdict, finalValue }) => [verdict, finalValue]),
  ).toEqual([
    ['correct', 'read shop'],
    ['corrected', '9.50'],
    ['invented', null],
    ['unreadable', null],
    ['missed', '1.58'],
  ]);
});

test('a risk review needs no page, and a held key completes only one', async ({ desk, page }) => {
  await stopSampling(desk, 'slip');
  await send(agent, ...extractions(2, 'slip'));
  await page.goto('/reviews');
  await expect(page.getByRole('heading', { name: 'No page was sent' })).toBeVisible();
  await expect(page.getByText('No threshold is in force')).toBeVisible();
  await expect(field(page, 'total')).toContainText('0.91');
  await expectAccessible(page);

  await press(page, 'j', 'e');
  await page.keyboard.type('2026-03-02');
  await page.keyboard.down('Control');
  await page.keyboard.down('Enter');
  await expect(page.getByText('slip-1', { exact: true })).toBeVisible();
  await field(page, 'total').getByRole('button', { name: 'Correct' }).click();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.up('Control');

  await press(page, 'p');
  await expect(page.getByRole('heading', { name: 'back in the queue' })).toBeVisible();
  expect((await read('slip-1')).status).toBe('in_review');
  expect((await read('slip-0')).fields).toMatchObject([
    { finalValue: '9.00', checked: false },
    { finalValue: '2026-03-02', checked: true },
  ]);

  await press(page, 'Enter');
  await expect(page.getByText('2 fields: 1 correct, 1 to check')).toBeVisible();
});

test('a PDF is drawn, and turns to the page of the focused field', async ({ page }) => {
  const [first, second] = [new Paper(200, 200), new Paper(200, 200)];
  const fields = [
    { name: 'seller', value: 'Orlo', box: first.type('Orlo', 20, 40) },
    { name: 'total', value: '88', box: { ...second.type('88', 20, 140, { size: 90 }), page: 2 } },
  ];
  await send(agent, extraction('long', 'invoice', { fields }));
  await agent.put('/documents/long/file', await toPdf(first, second));

  await page.goto('/reviews');
  await expect(page.getByRole('img', { name: 'Page 1 of invoice long' })).toBeVisible();
  await press(page, 'j');
  const picture = page.getByRole('img', { name: 'Page 2 of invoice long' });
  await expect(picture).toBeVisible();

  const inkedShare = await picture.evaluate((image: HTMLCanvasElement) => {
    const context = new OffscreenCanvas(50, 50).getContext('2d');
    context?.drawImage(image, 0, 0, 50, 50);
    return (
      (context?.getImageData(0, 0, 50, 50).data.filter((level) => level < 128).length ?? 0) / 7500
    );
  });
  expect(inkedShare).toBeGreaterThan(0.01);

  await press(page, 'ArrowLeft');
  await expect(page.getByRole('img', { name: 'Page 1 of invoice long' })).toBeVisible();
});

test('a damaged page says so, and its replacement must be looked at', async ({ page }) => {
  await send(agent, extraction('torn', 'receipt'));
  await agent.put('/documents/torn/file', Buffer.from('%PDF-1.4\ncut off'));
  await page.goto('/reviews');
  await expect(page.getByText('This file cannot be shown')).toBeVisible();
  await press(page, 'c', 'c');

  await agent.put('/documents/torn/file', pixel);
  await expect(page.getByText('The sender has replaced the page')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Submit and go on' })).toBeDisabled();
  await page.getByRole('button', { name: 'I have checked' }).press('Enter');
  await press(page, 'Control+Enter');
  await expect(page.getByRole('heading', { name: 'The sample queue is empty' })).toBeVisible();
});

test('an empty desk, a queue that others hold, and a new arrival look different', async ({
  desk,
  page,
}) => {
  await page.goto('/reviews');
  await expect(page.getByRole('heading', { name: 'Import the first file' })).toBeVisible();
  await expectAccessible(page);
  await page.goto('/');

  await send(agent, extraction('theirs', 'receipt'));
  await take(await desk.person('reviewer'), 'risk', 'receipt');
  await page.getByRole('link', { name: 'Routed for risk' }).click();
  await expect(page.getByRole('heading', { name: 'Others are reviewing the rest' })).toBeVisible();

  await send(agent, extraction('mine', 'receipt'));
  await expect(page.getByText('mine', { exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Risk 2' })).toBeVisible();
});

test('working renews the lease, and losing it is said plainly', async ({ desk, page }) => {
  await send(agent, extraction('kept', 'receipt'));
  await page.clock.install();
  await page.goto('/reviews?queue=risk');
  await expect(page.getByText('Reserved for you for 5 more min')).toBeVisible();

  await page.clock.fastForward('02:00');
  const renewed = page.waitForResponse(/\/renew$/);
  await press(page, 'c');
  expect((await renewed).status()).toBe(200);

  await desk.context().db.review.updateMany({ data: { leaseExpiresAt: new Date(0) } });
  await take(await desk.person('reviewer', { name: 'Ben' }), 'risk', 'receipt');
  await press(page, 'c', 'Control+Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'has passed to Ben' })).toBeVisible();
});
