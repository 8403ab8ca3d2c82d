import { extraction, extractions, send, submit, take, wrongTotal } from '../fixtures/documents';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test('Accuracy fills in as labels arrive, each basis apart', async ({ desk, page }) => {
  const agent = await desk.key('agent');
  const lead = await desk.person('qa_lead');
  const overall = page.getByRole('region', { name: 'Overall' });
  await signIn(page, lead);

  await page.goto('/accuracy?basis=validation');
  await expect(page.getByRole('heading', { name: 'No validation set yet' })).toBeVisible();
  await page.getByRole('link', { name: 'Production' }).click();
  await expect(page.getByRole('heading', { name: 'Import the first file' })).toBeVisible();

  const labelled = (extractor: string, truth: string): unknown =>
    extraction('set-1', 'slip', { extractor, fields: [{ name: 'total', value: '1', truth }] });
  await send(agent, labelled('v1', '7'), labelled('v2', '1'));
  await page.getByRole('link', { name: 'See the validation figures, from 1 label' }).click();
  await expect(overall).toContainText(/100%\s*Interval 2\.5–100%\s*1 label/);
  await page.getByLabel('Extractor').selectOption('v1');
  await expect(overall).toContainText(/0\.0%\s*Interval 0\.0–97\.5%/);
  await expect(page).toHaveURL(/extractor=v1/);

  await send(agent, ...extractions(3, 'slip'));
  await page.getByRole('link', { name: 'Production' }).click();
  await expect(page.getByRole('heading', { name: 'No labels count yet' })).toBeVisible();

  await submit(lead, await take(lead, 'sample', 'slip'), wrongTotal);
  await expect(overall).toContainText(/50\.0%.*Interval.*2 labels/);
  await expect(page.getByRole('region', { name: 'Worst segment' })).toContainText('slip / total');
  await expect(page.getByRole('table', { name: 'Samples' }).getByRole('cell')).toHaveText([
    'slip',
    '1 of 3',
    '2',
    '0',
    '0',
  ]);
  await expectAccessible(page);
});
