import { send, stopSampling } from '../fixtures/documents';
import { alike, total } from '../fixtures/thresholds';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });
test.describe.configure({ mode: 'serial' });

const iban = { name: 'iban', value: 'DE00', confidence: 0.9 };

test('a QA lead goes from reviewing everything to documents that skip review', async ({
  desk,
  page,
}) => {
  const agent = await desk.key('agent');
  const dialog = page.getByRole('dialog');
  const step = page.locator('[aria-current=step]');
  const row = (name: string) => page.getByRole('row', { name: new RegExp(`^${name} `) });
  const bill = page.getByRole('region', { name: 'bill', exact: true });
  await stopSampling(desk, 'bill');
  await signIn(page, await desk.person('qa_lead', { name: 'Lena' }));

  await page.goto('/accuracy/thresholds');
  await expect(step).toContainText('Collect labels');
  await expect(step.getByRole('link', { name: 'import a validation set' })).toBeVisible();

  await send(agent, ...alike(60, 'bill', [total(0.95, '9.00'), { ...iban, truth: 'DE01' }]));
  await expect(row('total')).toContainText('Needs at least 214 more validation documents');

  await page.keyboard.press('c');
  await dialog.getByRole('radio', { name: /^10%/ }).check();
  await page.keyboard.press('Control+Enter');
  await expect(row('total')).toContainText('Offer: 0.95');
  await expect(row('iban')).toContainText('No threshold passed on validation data');
  await expect(row('iban')).toContainText('Needs at least 60 more validation documents');
  await expect(step).toContainText('Activate it');
  await expectAccessible(page);

  await page.goto('/accuracy?basis=validation');
  await expect(row('bill / iban')).toContainText('No threshold passed');
  await page.getByRole('link', { name: 'Overview' }).click();
  await page.getByRole('link', { name: 'Look at the offers' }).click();
  await expect(row('total')).toContainText('Offer: 0.95');
  await page.keyboard.press('a');
  await expect(dialog).toContainText('at most 10% are wrong in that field');
  await expect(dialog).toContainText('iban has no threshold in force');
  await dialog.getByLabel('Reason').fill('The set is from last month.');
  await page.keyboard.press('Enter');
  await expect(dialog).toBeVisible();
  await page.keyboard.press('Control+Enter');
  await expect(row('total')).toContainText('Certified on validation data');
  await expect(step).toContainText('Still without: iban');

  await page.keyboard.press('t');
  await expect(dialog).toContainText('iban has no threshold in force, so a document with it is');
  await dialog.getByRole('textbox', { name: 'iban' }).fill('0.8');
  await expect(dialog.getByRole('region', { name: 'Reliability' })).toContainText('bill / iban');
  await expect(dialog).toContainText('From validation sets');
  await expectAccessible(page);
  await page.keyboard.press('Control+Enter');
  await expect(row('iban')).toContainText('Uncertified manual');
  await expect(step).toBeHidden();

  const sure = alike(3, 'bill', [total(0.99), iban]);
  await send(agent, ...sure, ...alike(1, 'bill', [total(0.5), iban]));
  await expect(bill).toContainText('75.0% skipped review');
  await expect(row('total')).toContainText('3 of 4 values');

  await page.getByRole('button', { name: 'More on total' }).click();
  await page.getByRole('menuitem', { name: 'Take the threshold away' }).click();
  await dialog.getByLabel('Reason').fill('A new supplier starts.');
  await page.keyboard.press('Control+Enter');
  await expect(row('total')).toContainText('None: always reviewed');

  await page.getByRole('button', { name: 'More on total' }).click();
  await page.getByRole('menuitem', { name: 'History' }).click();
  await expect(dialog).toContainText(/Taken away by Lena, .*: A new supplier starts\./);
  await dialog.getByRole('button', { name: 'Go back to 0.95' }).click();
  await expect(dialog).toContainText('It keeps its certificate');
  await page.keyboard.press('Control+Enter');
  await expect(row('total')).toContainText('Certified on validation data');

  await page.goto(`/documents/${sure[0]?.id}`);
  await expect(row('total')).toContainText(
    'Certified at 10% on validation data, activated by Lena',
  );
  await page.goto('/document-types');
  await expect(row('bill')).toContainText(/1 uncertified\s*1 certified/);
});

test('an auditor reads thresholds and their history, and can change nothing', async ({
  desk,
  page,
}) => {
  await signIn(page, await desk.person('auditor'));
  await page.goto('/accuracy/thresholds?type=bill');

  const bill = page.getByRole('region', { name: 'bill', exact: true });
  await expect(bill.getByRole('button')).toHaveCount(2);
  await bill.getByRole('button', { name: 'More on total' }).click();
  await expect(page.getByRole('menuitem')).toHaveText(['History']);
  await page.getByRole('menuitem').click();
  await expect(page.getByRole('dialog')).toContainText('The set is from last month.');
  await expect(page.getByRole('dialog').getByRole('button')).toHaveText(['Close']);

  await page.goto('/accuracy/report?basis=validation');
  await expect(page.getByRole('table', { name: 'Thresholds' })).toContainText(
    /0 wrong in 60 trials/,
  );
});
