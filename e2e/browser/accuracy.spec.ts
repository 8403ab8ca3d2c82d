import { readFile } from 'node:fs/promises';
import { extraction, extractions, send, submit, take, wrongTotal } from '../fixtures/documents';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ timezoneId: 'Asia/Kathmandu' });

/** Its first `wrong` documents have a wrong total, of which the extractor was less sure. */
function validationSet(type: string, extractor: string, size: number, wrong: number): unknown[] {
  return Array.from({ length: size }, (_, n) => {
    const total = n < wrong ? { truth: '7', confidence: 0.55 } : { truth: '1', confidence: 0.95 };
    const fields = [
      { name: 'total', value: '1', ...total },
      { name: 'date', value: '2', truth: '2', confidence: 0.95 },
    ];
    return extraction(`${type}-${n}`, type, { extractor, fields });
  });
}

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
  await expect(overall).toContainText(/Too few labels\s*Interval 2\.5–100%\s*1 label/);
  await page.getByLabel('Extractor', { exact: true }).selectOption('v1');
  await expect(overall).toContainText(/Too few labels\s*Interval 0\.0–97\.5%/);
  await expect(page).toHaveURL(/extractor=v1/);

  await send(
    agent,
    ...extractions(3, 'slip').map((one) => ({ ...one, id: `scan-2026-03-01-${one.id}` })),
  );
  await page.getByRole('link', { name: 'Production' }).click();
  await expect(page.getByRole('heading', { name: 'No labels count yet' })).toBeVisible();

  const review = await take(lead, 'sample', 'slip');
  await submit(lead, review, wrongTotal);
  await expect(overall).toContainText(/Too few labels.*Interval.*2 labels/);
  await expect(page.getByRole('region', { name: 'Worst segment' })).toContainText('slip / total');
  await expect(page.getByRole('table', { name: 'Samples' })).toContainText(/slipReview1 of 3/);
  await expect(page.getByRole('row', { name: 'slip / total' })).toContainText(
    'Nothing passes unreviewed',
  );
  await lead.post('/document-types/slip/thresholds', {
    changes: [{ segment: 'total', confidence: 0.9 }],
  });
  await expect(page.getByRole('row', { name: 'slip / total' })).toContainText(
    'Nothing accepted yet',
  );
  await expect(page.getByText('Escape: nothing accepted yet.')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Newest errors' })).toContainText(/9\.008\.00/);
  const idCell = page.getByRole('cell', { name: review.document.id });
  expect(await idCell.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);

  const periods = page.getByRole('toolbar', { name: 'Wrong values by period' }).getByRole('link');
  await page.getByLabel('Period', { exact: true }).selectOption('By day');
  await expect(periods.first()).toHaveAccessibleName(/^\d+ \w+: too few labels .* slip \/ total/);
  await expectAccessible(page);

  await periods.first().click();
  await expect(page.getByRole('list', { name: 'Filters' })).toContainText(/Arrived from .* 05:45/);
  await page.getByRole('link', { name: review.document.id }).click();
  await expect(page).toHaveURL(new RegExp(`/documents/${review.document.id}`));
});

test('a QA lead finds what the average hides, and reports it', async ({ desk, page }) => {
  const lead = await desk.person('qa_lead');
  await send(lead, ...validationSet('permit', 'v1', 40, 2));
  await send(
    lead,
    ...validationSet('permit', 'v2', 40, 24),
    ...validationSet('slip', 'v2', 360, 0),
  );
  await signIn(page, lead);
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const leftOut = page.getByRole('note', { name: 'Left out' });

  await test.step('the worst segment and type stand beside the overall figure', async () => {
    await page.goto('/accuracy?basis=validation');
    await expect(region('Overall')).toContainText(/97\.0%.*800 labels/);
    await expect(region('Worst type')).toContainText(/permit70\.0%.*80 labels/);
    await expect(page.getByText('The average hides a weak type.')).toBeVisible();
    await expect(leftOut).toContainText(/40 of 440 documents.*permit read by v1: 40 documents/);

    const fields = [{ name: 'stamp', value: 'a', truth: 'b' }];
    await send(lead, extraction('odd', 'slip', { extractor: 'v2', fields }));
    await expect(region('Worst segment')).toContainText(/slip \/ stampToo few labels/);
    await expect(
      page.getByText(/Worst with enough labels: permit \/ total at 40\.0%/),
    ).toBeVisible();
  });

  await test.step('the keyboard leads from a field, through a bin, to its wrong values', async () => {
    await page.getByRole('button', { name: 'permit / total' }).press('Enter');
    await expect(page).toHaveURL(/documentType=permit&segment=total/);
    await expect(region('Kinds of error')).toContainText('24 Wrong');

    const toTable = page.getByRole('button', { name: 'Reliability as a table' });
    await toTable.press('Enter');
    await expect(region('Reliability').getByRole('row')).toHaveText([
      /Confidence/,
      /0\.5 to 0\.60\.55Too few labels.*24$/,
      /0\.9 and above0\.95Too few labels.*16$/,
    ]);
    await toTable.press('Enter');
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('link', { name: 'Confidence 0.9 and above' })).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await expect(page.getByRole('tooltip', { name: 'Confidence 0.5 to 0.6' })).toBeVisible();
    await page.keyboard.press('Enter');

    const filters = page.getByRole('list', { name: 'Filters' }).getByRole('button');
    const documents = page.getByRole('table', { name: 'Wrong values' }).getByRole('link');
    await expect(filters).toHaveText([/Type permit/, /Field total/, /Confidence 0\.5 to 0\.6/]);
    await expect(documents).toHaveCount(24);
    await expectAccessible(page);
    for (const name of ['Confidence', 'Field', 'Type']) {
      await filters.filter({ hasText: name }).press('Enter');
    }
    await expect(documents).toHaveCount(25);
  });

  await test.step('extractors stand side by side', async () => {
    await page.getByRole('link', { name: 'Extractors' }).click();
    await page.getByRole('link', { name: 'Look at validation' }).click();
    await expect(region('permit')).toContainText('v2 is less accurate than v1 overall.');
    const fields = page.getByRole('table', { name: 'Fields of permit' });
    await expect(fields.getByRole('row', { name: 'total' })).toContainText(
      /40\.0%.*95\.0%.*Less accurate/,
    );
    await expect(fields.getByRole('row', { name: 'date' })).toContainText('Intervals overlap');
    await expectAccessible(page);
  });

  await test.step('the report and the CSV name the reader’s zone', async () => {
    await page.getByRole('link', { name: 'Validation' }).click();
    await page.getByRole('link', { name: 'Report' }).click();
    await expect(page.getByRole('article')).toContainText(/Time zoneAsia\/Kat/);
    await expect(region('Worst type')).toContainText('70.0%');
    await expect(region('Thresholds')).toContainText('None is in force');
    await expect(region('Method')).toContainText('sent with their true values');
    await expect(region('Method')).toContainText(/Learn-then-Test.*δ = 2%.*A trial is.*an alarm/);
    await expectAccessible(page);

    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: 'CSV' }).click();
    const file = await downloading;
    expect(file.suggestedFilename()).toBe('accuracy.csv');
    expect(await readFile(await file.path(), 'utf8')).toMatch(/\+05:45,Asia\/Kat/);

    await leftOut.getByRole('link', { name: 'permit read by v1' }).click();
    await expect(region('Overall')).toContainText('97.5%');
    await page.getByLabel('Extractor', { exact: true }).selectOption('v2');
    await expect(region('Overall')).toContainText('70.0%');
  });

  await test.step('a phone shows every tab, and a caption of one line', async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto('/accuracy?basis=validation&documentType=permit&segment=total');
    await expect(page.getByRole('link', { name: 'Extractors' })).toBeInViewport({ ratio: 1 });
    await expect(
      page.getByText('Share right, by stated confidence', { exact: true }),
    ).toBeVisible();
    await expect(page.getByText(/\(ECE, .*Hollow: under 30 labels/)).toBeVisible();
    await page.setViewportSize({ width: 1280, height: 720 });
  });

  await test.step('a long table folds its types, and can be searched', async () => {
    const fields = Array.from({ length: 50 }, (_, n) => ({
      name: `f${n}`,
      value: '1',
      truth: '1',
    }));
    await send(lead, extraction('wide', 'form', { fields }));
    await page.goto('/accuracy?basis=validation');
    await expect(page.getByRole('button', { name: 'Fields of form' })).toHaveAttribute(
      'aria-expanded',
      'false',
    );
    await page.getByRole('searchbox', { name: 'Find a type or field' }).fill('F39');
    await expect(page.getByRole('rowheader')).toHaveText(['form', 'f39']);
  });
});
