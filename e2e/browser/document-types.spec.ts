import { send, stopSampling } from '../fixtures/documents';
import { declare, invoice } from '../fixtures/invoices';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

test('a QA lead declares rules, tries them, and lets sure documents pass', async ({
  desk,
  page,
}) => {
  const agent = await desk.key('agent');
  const dialog = page.getByRole('dialog');
  await stopSampling(desk, 'bill');
  await send(agent, invoice('b-1', 'bill'), invoice('b-2', 'bill', { total: '181.00' }));
  await signIn(page, await desk.person('qa_lead'));

  await page.goto('/document-types');
  await expect(page.getByRole('row', { name: /bill 2 .*always reviewed/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'bill' }).click();

  await page.getByLabel('Kind of supplier').selectOption('Date');
  await expect(page.getByRole('row', { name: /supplier/ })).toContainText(
    'Acme Ltd (does not fit)',
  );
  await page.getByLabel('Kind of supplier').selectOption('Text');
  await expect(page.getByText('These rules are in force.')).toBeVisible();

  await page.getByLabel('Kind of total').selectOption('Money');
  await page.getByLabel('Kind of items[].amount').selectOption('Money');
  await page.getByLabel('number is required').check();
  await page.getByRole('region', { name: 'Duplicate key' }).getByLabel('number').check();
  await page.getByRole('button', { name: 'Add a check' }).click();
  await dialog.getByRole('group', { name: 'Add' }).getByLabel('items[].amount').check();
  await dialog.getByLabel('Equals').selectOption('total');
  await page.keyboard.press('Control+Enter');
  await expect(dialog).toBeHidden();

  await page.reload();
  await expect(page.getByText('items[].amount adds up to total')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('r');
  await expect(dialog).toContainText('would send 1 of the last 2 documents to review');
  await expect(dialog).toContainText('The line items add up to 118.00, but total is 181.00.');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await page.keyboard.press('Control+Enter');
  await expect(page.getByText('These rules are in force.')).toBeVisible();

  await page.keyboard.press('t');
  await dialog.getByLabel('supplier').fill('90');
  await expect(dialog.getByRole('alert')).toContainText('from 0 to 1');
  await dialog.getByLabel('supplier').fill('0,9');
  await dialog.getByRole('button', { name: 'Copy the first to all' }).click();
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('cell', { name: 'Uncertified manual 0.90' })).toHaveCount(4);

  const { documents } = await send(
    agent,
    invoice('b-3', 'bill'),
    invoice('b-4', 'bill', { number: 'B-1' }),
  );
  expect(documents).toMatchObject([{ route: 'accepted' }, { reasons: [{ code: 'repeat' }] }]);
});

test('a draft is shown what someone else saved, before it can replace that', async ({
  desk,
  page,
}) => {
  const dialog = page.getByRole('dialog');
  const save = page.getByRole('button', { name: 'Save rules' });
  await signIn(page, await desk.person('qa_lead'));

  await page.goto('/document-types');
  await page.getByRole('button', { name: 'Declare a type' }).click();
  await dialog.getByLabel('Name').fill('lease/100%');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Add a field' }).click();
  await dialog.getByLabel('Name').fill('rent');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /rent Not seen yet/ })).toBeVisible();

  await declare(await desk.key('admin'), 'lease/100%', { repeatKey: ['tenant'] });
  await expect(page.getByText('Added: the duplicate key is tenant')).toBeVisible();
  await expect(save).toBeDisabled();
  await page.getByRole('button', { name: 'Keep my draft' }).click();
  await save.click();
  await expect(page.getByText('These rules are in force.')).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveText(['rent']);
});
