import type { Locator, Page } from '@playwright/test';
import { extraction, extractions, pixel, send, stopSampling } from '../fixtures/documents';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

const focusedField = (page: Page): Locator => page.locator('[aria-current=true][aria-label]');
const shown = (page: Page, id: string): Locator =>
  page.getByRole('main').getByText(id, { exact: true });

async function giveReason(page: Page, key: string, reason: string): Promise<void> {
  await press(page, key);
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await page.keyboard.type(reason);
  await press(page, 'Control+Enter');
}

test('Enter visits only what needs a look, and line items are mended in their table', async ({
  desk,
  page,
}) => {
  const [agent, lead] = [await desk.key('agent'), await desk.person('qa_lead')];
  const values = {
    seller: 'Orlo',
    number: 'A-1',
    'items[0].text': 'Rope',
    'items[0].amount': '10.00',
    'items[1].text': 'Carried over',
    'items[1].amount': '10.00',
    total: '15.00',
  };
  const fields = Object.entries(values).map(([name, value]) => ({
    name,
    value,
    confidence: name === 'number' ? 0.4 : 0.99,
  }));
  const segments = ['seller', 'number', 'items[].text', 'items[].amount', 'total'];
  await stopSampling(desk, 'bill');
  await lead.put('/document-types/bill', {
    fields: ['items[].amount', 'total'].map((segment) => ({ segment, kind: 'money' })),
    checks: [{ kind: 'sum', add: ['items[].amount'], equals: 'total' }],
  });
  await lead.post('/document-types/bill/thresholds', {
    changes: segments.map((segment) => ({ segment, confidence: 0.9 })),
  });
  await send(agent, extraction('bill-1', 'bill', { fields, case: 'order-1' }));
  await agent.put('/documents/bill-1/file', pixel);

  await signIn(page, await desk.person('reviewer'));
  await page.goto('/reviews?queue=risk&type=bill');
  await expect(page.getByText(/20\.00.*15\.00/)).toBeVisible();
  await expect(focusedField(page)).toHaveAccessibleName('number');
  await expect(focusedField(page)).toContainText('Below its threshold of 0.9');

  await test.step('a held E opens the editor and types nothing', async () => {
    await page.keyboard.down('e');
    await page.keyboard.down('e');
    await page.keyboard.up('e');
    await expect(page.getByLabel('New value')).toHaveValue('A-1');
    await page.keyboard.type('xs-z?0');
    await press(page, 'Enter');
  });

  await expect(focusedField(page)).toHaveAccessibleName('items[0].amount');
  await expectAccessible(page);

  await test.step('no two actions share a key', async () => {
    // On AZERTY, "?" is Shift and the key that QWERTY calls M.
    await page
      .locator('body')
      .dispatchEvent('keydown', { key: '?', code: 'KeyM', shiftKey: true, bubbles: true });
    await expect(page.getByRole('dialog')).toContainText('Rotate');
    const keys = await page.getByRole('dialog').locator(':has(> kbd)').allTextContents();
    expect(keys.length).toBeGreaterThan(25);
    expect(keys.filter((each, index) => keys.indexOf(each) !== index)).toEqual([]);
    await press(page, 'Escape');
  });

  await press(page, 'Enter', 'Shift+N', 'Enter', 'Shift+A');
  await page.keyboard.type('Hook');
  await press(page, 'Tab');
  await page.keyboard.type('5.00');
  await press(page, 'Enter');
  await expect(page.getByRole('table', { name: 'items' })).toContainText('Hook');
  await expect(page.getByText('The checks pass now.')).toBeVisible();

  await test.step('a lost connection loses nothing', async () => {
    await page.context().setOffline(true);
    await press(page, 'Control+Enter');
    await expect(page.getByRole('alert').filter({ hasText: 'does not answer' })).toBeVisible();
    await page.context().setOffline(false);
    await press(page, 'Control+Enter');
  });

  const { body } = await agent.get('/documents/bill-1?wait=60');
  expect(body.fields.map(({ verdict, finalValue }) => [verdict, finalValue])).toEqual([
    [null, 'Orlo'],
    ['corrected', 'xs-z?0'],
    [null, 'Rope'],
    ['correct', '10.00'],
    ['invented', null],
    ['invented', null],
    ['correct', '15.00'],
    ['missed', 'Hook'],
    ['missed', '5.00'],
  ]);
});

test('documents are skipped, rejected, retyped, undone, asked about and amended', async ({
  desk,
  page,
}) => {
  const agent = await desk.key('agent');
  const read = async (id: string) => (await agent.get(`/documents/${id}`)).body;
  await stopSampling(desk, 'slip');
  await send(agent, ...extractions(4, 'slip'));
  await agent.put('/documents/slip-1/file', pixel);

  await signIn(page, await desk.person('reviewer', { name: 'Ana' }));
  const prefetched = page.waitForResponse(/slip-1\/file/);
  await page.goto('/reviews?queue=risk&type=slip');
  await prefetched;
  await expect(shown(page, 'slip-0')).toBeVisible();
  await giveReason(page, 's', 'It is in Thai');
  await expect(shown(page, 'slip-1')).toBeVisible();
  await giveReason(page, 'x', 'Spam');
  await expect(shown(page, 'slip-2')).toBeVisible();

  await press(page, 'Enter');
  await giveReason(page, 'y', 'voucher');
  await expect(page.getByRole('heading', { name: 'Does this match the voucher?' })).toBeVisible();
  await press(page, 'Control+Enter');
  await expect(shown(page, 'slip-3')).toBeVisible();
  expect(await read('slip-1')).toMatchObject({ status: 'rejected', rejection: 'Spam' });
  expect(await read('slip-2')).toMatchObject({ status: 'reviewed', finalType: 'voucher' });

  await press(page, 'z');
  await expect(page.getByRole('button', { name: 'Undo slip-2' })).toBeEnabled();
  await press(page, 'Control+Enter');
  await expect(page.getByRole('heading', { name: 'Does this match the voucher?' })).toBeVisible();
  await press(page, 'Control+Enter');
  await expect(page.getByText('Look it over first').first()).toBeVisible();
  await press(page, 'u', 'Control+Enter');
  await expect(shown(page, 'slip-3')).toBeVisible();
  expect((await read('slip-2')).fields).toMatchObject([
    { verdict: 'correct' },
    { verdict: 'unreadable' },
  ]);

  await press(page, 'c');
  await giveReason(page, 'q', 'Which date?');
  await expect(page.getByRole('heading', { name: 'You have skipped the rest' })).toBeVisible();

  await signIn(page, await desk.person('qa_lead'));
  await page.goto('/reviews?queue=opinion');
  await expect(page.getByText('Ana asks: Which date?')).toBeVisible();
  await press(page, 'Enter');
  await giveReason(page, 'Control+Enter', 'The first.');
  await expect(
    page.getByRole('heading', { name: 'The second opinion queue is empty' }),
  ).toBeVisible();

  await page.goto('/documents/slip-3');
  await expect(page.getByRole('button', { name: 'Amend' })).toBeEnabled();
  await press(page, 'e');
  await expect(
    page.getByRole('heading', { name: 'What should change on this slip?' }),
  ).toBeVisible();
  await press(page, 'e');
  await page.keyboard.type('8.00');
  await press(page, 'Enter');
  await giveReason(page, 'Control+Enter', 'Misread');
  await expect(page).toHaveURL(/slip-3\?/);
  await expect(page.getByRole('main')).toContainText('Misread');
  expect((await read('slip-3')).fields).toMatchObject([
    { finalValue: '8.00' },
    { verdict: 'correct' },
  ]);
});

test('a sample that is a repeat comes back beside the earlier document', async ({ desk, page }) => {
  const [agent, lead] = [await desk.key('agent'), await desk.person('qa_lead')];
  await lead.put('/document-types/twice', { repeatKey: ['total', 'date'] });
  await send(agent, extraction('a-first', 'twice'));
  await send(agent, extraction('b-copy', 'twice'));
  await agent.put('/documents/a-first/file', pixel);

  await signIn(page, lead);
  await page.goto('/reviews?queue=risk&type=twice');
  for (const id of ['a-first', 'b-copy']) {
    await expect(shown(page, id)).toBeVisible();
    await expect(page.getByRole('region', { name: 'The earlier document' })).toBeHidden();
    await press(page, 'Enter', 'Enter', 'Control+Enter');
  }

  await expect(page.getByText('Before this goes out.')).toBeVisible();
  await expect(
    page
      .getByRole('region', { name: 'The earlier document' })
      .getByRole('img', { name: /a-first/ }),
  ).toBeVisible();
  await expectAccessible(page);
  await giveReason(page, 'x', 'Duplicate');
  expect((await agent.get('/documents/b-copy?wait=60')).body.status).toBe('rejected');
});
