import { readFileSync } from 'node:fs';
import { pixel } from '../fixtures/documents';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

const outputs = [
  '{"id": "inv-1", "total": {"value": 31.10, "confidence": 0.9}, "items": [{"amount": 3.50}]}',
  '{"id": "cut off',
].join('\n');

test('files are previewed, imported, stopped, finished and reported on', async ({ desk, page }) => {
  const lead = await desk.person('qa_lead');
  await signIn(page, lead);
  // Playwright starts to intercept a moment after it is asked, which a key press can overtake.
  const choosing = page.waitForEvent('filechooser');
  await page.goto('/');
  await page.getByRole('link', { name: 'drop your own files' }).click();
  await expect(page.getByRole('heading', { name: 'Drop files or a folder here' })).toBeVisible();

  await page.keyboard.press('f');
  const chooser = await choosing;
  await chooser.setFiles([
    file('=model.jsonl', outputs),
    file('table.csv', 'Beleg;total;total truth\n007;9.00;9.00\n'),
    file('INV-1_p1.png', pixel),
    file('INV-1_p2.png', pixel),
  ]);

  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('Give a type for 2 documents without one.');
  await page.getByRole('textbox', { name: 'Type' }).fill('invoice');
  await expect(preview).toContainText(/to review1For validation1Fields4With a page1Refused1/);
  await expect(page.getByRole('list', { name: 'Files' })).toContainText(/JSON Lines.*CSV/);
  await expect(page.getByRole('table', { name: 'Fields of inv-1' })).toContainText(
    'total31.1090%items[0].amount3.50',
  );

  await page.getByRole('combobox', { name: /Beleg/ }).first().selectOption('id');
  await expect(page.getByRole('list', { name: 'First documents' })).toContainText('007');
  await expect(page.getByRole('button', { name: 'Import 2 documents' })).toBeEnabled();
  await expectAccessible(page);
  expect((await lead.get('/documents/inv-1')).status).toBe(404);

  // A busy desk keeps the import waiting, until it is stopped.
  const isBusy = '**/api/v1/documents';
  await page
    .context()
    .route(isBusy, (route) => route.fulfill({ status: 503, headers: { 'Retry-After': '60' } }));
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('table', { name: 'Refusals and warnings' })).toBeVisible();

  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asking).dismiss();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByRole('heading', { name: 'The import is stopped' })).toBeFocused();

  await page.context().unroute(isBusy);
  await page.getByRole('button', { name: 'Go on' }).click();
  await expect(page.getByRole('heading', { name: 'The import is finished' })).toBeVisible();
  expect((await lead.get('/documents/inv-1')).body).toMatchObject({
    file: { mediaType: 'application/pdf' },
  });
  expect((await lead.get('/documents/007')).body).toMatchObject({ status: 'validation' });

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download as CSV' }).click();
  const report = readFileSync(await (await downloading).path(), 'utf8');
  expect(report).toContain("file,sheet,line,outcome,reason\r\n'=model.jsonl,,2,refused,");

  await page.getByRole('link', { name: 'Go to Reviews' }).click();
  await expect(page).toHaveURL(/reviews/);
});
