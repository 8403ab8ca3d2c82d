import { readFile } from 'node:fs/promises';
import { extraction, pixel, send, stopSampling } from '../fixtures/documents';
import { awkwardId, reviewInvoice } from '../fixtures/results';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

test('a document is found, exported and traced by keyboard', async ({ desk, page }) => {
  const agent = await desk.key('agent');
  const lena = await desk.person('qa_lead', { name: 'Lena' });
  const rows = page.getByRole('table', { name: 'Documents' }).getByRole('row');
  await signIn(page, lena);

  await test.step('the empty list fills as documents arrive', async () => {
    await page.goto('/documents');
    await expect(page.getByRole('heading', { name: 'No documents yet' })).toBeVisible();

    await stopSampling(desk, 'invoice');
    await reviewInvoice(agent, await desk.person('reviewer', { name: 'Ana' }));
    await agent.put(`/documents/${encodeURIComponent(awkwardId)}/file`, pixel);
    await send(agent, extraction(awkwardId, 'receipt', { extractor: 'v4', dueAt: '2020-01-01' }));
    await expect(rows).toHaveText([
      /Document/,
      /9\.00In review.*Overdue/,
      /-31\.06Reviewed5 corrected, 1 unchecked.*Ana/,
    ]);
  });

  await test.step('filters live in the address', async () => {
    await page.keyboard.press('f');
    await page.getByLabel('Corrections').selectOption('Without');
    await page.keyboard.press('Escape');
    await page.getByLabel('Search', { exact: true }).fill('müller');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'No document matches' })).toBeVisible();
    await expect(page).toHaveURL(/corrected=false/);

    await page.keyboard.press('x');
    await page.keyboard.press('/');
    await page.keyboard.type('re-0042\n');
    await expect(page).toHaveURL('/documents?q=re-0042');
    await page.reload();
    await expect(rows).toHaveText([/Document/, /RE-0042/]);
    await expectAccessible(page);
  });

  await test.step('an export keeps to them', async () => {
    await page.keyboard.press('e');
    await page.getByRole('radio', { name: 'Labelled set, CSV' }).check();
    await expect(page.getByRole('dialog')).toContainText('no random sample');
    await page.getByRole('radio', { name: 'CSV, a row per document' }).check();
    const download = page.waitForEvent('download');
    await page.keyboard.press('Control+Enter');

    expect((await download).suggestedFilename()).toBe('documents.csv');
    const csv = await readFile(await (await download).path(), 'utf8');
    expect(csv).toContain(",'00123,true,");
    expect(csv).not.toContain('receipt');
  });

  await test.step('its page has each value, and who gave it', async () => {
    await page.keyboard.press('j');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1, name: awkwardId })).toBeVisible();
    await expect(page.getByRole('row', { name: /^number/ })).toHaveText(
      /RE-0O42Confidence 0\.41RE-0042CorrectedAna, /,
    );
    await expect(page.getByRole('row', { name: /^total/ })).toContainText('Unchecked');

    for (let step = 0; step < 8; step++) await page.keyboard.press('j');
    await expect(page.getByRole('group', { name: 'items[0].amount' })).toHaveText(
      /-30\.06.*-31\.06.*CorrectedAna/,
    );

    await lena.post(`/documents/${encodeURIComponent(awkwardId)}/amend?extractor=v3`, {
      reason: 'The supplier called',
      fields: [{ name: 'number', verdict: 'corrected', value: 'RE-0043' }],
    });
    await expect(page.getByRole('list', { name: 'History' })).toHaveText(
      /Arrived.*Ana reviewed it.*Lena amended it.*The supplier called.*RE-0042 to RE-0043/,
    );
    await expect(page.getByRole('button', { name: 'Amend' })).toBeEnabled();
    await expectAccessible(page);
  });

  await test.step('its other extraction, its case and its events link to it', async () => {
    await page.getByRole('link', { name: 'v4' }).click();
    await expect(page.getByText('A random sample.')).toBeVisible();
    await expect(page.getByText(/Confidence \d/)).toHaveCount(0);

    await page.getByRole('link', { name: 'v3' }).click();
    await page.getByRole('link', { name: 'order-7' }).click();
    const link = page.getByRole('link', { name: awkwardId });
    const address = `/documents/${encodeURIComponent(awkwardId)}?extractor=v3`;
    await expect(link).toHaveAttribute('href', address);

    await page.goto('/activity?type=document.amended');
    await page.getByRole('button', { name: /Lena amended/ }).click();
    await expect(link).toHaveAttribute('href', address);
  });
});
