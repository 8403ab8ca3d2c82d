import { allCorrect, extraction, pixel, reviewTwice, send } from '../fixtures/documents';
import { submit, take } from '../fixtures/documents';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

test('a second reviewer differs without knowing it, and a QA lead settles it by keyboard', async ({
  desk,
  page,
}) => {
  const agent = await desk.key('agent');
  const ana = await desk.person('reviewer', { name: 'Ana' });
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const field = (name: string) => page.getByRole('listitem', { name, exact: true });

  await signIn(page, await desk.person('reviewer', { name: 'Ben' }));
  await reviewTwice(desk, 'receipt');
  await send(agent, extraction('r-1', 'receipt'));
  await agent.put('/documents/r-1/file', pixel);
  await submit(ana, await take(ana, 'sample', 'receipt'), [
    ...allCorrect,
    { name: 'tip', verdict: 'missed', value: '1.57' },
    { name: 'vat', verdict: 'missed', value: '0.40' },
  ]);

  await test.step('Ben sees a sample like any other', async () => {
    await page.goto('/reviews');
    await expect(page.getByText('A random sample.')).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(/Ana|1\.57|Confidence/);
    await press('e');
    await page.getByLabel('New value').fill('8.00');
    await press('Enter', 'Enter', 'Control+Enter');
    await expect(page.getByRole('heading', { name: 'The sample queue is empty' })).toBeVisible();
  });

  await signIn(page, await desk.person('qa_lead'));
  await page.goto('/');
  await page.getByRole('link', { name: /Disagreements/ }).click();
  await expect(page.getByText('Ana and Ben disagree on 3 fields.')).toBeVisible();
  await expect(field('total').getByRole('group', { name: 'Ben' })).toContainText('8.00');
  await expect(field('date')).toContainText('Correct');
  await expect(page.getByRole('button', { pressed: true, name: 'Take this' })).toHaveCount(0);
  await expectAccessible(page);

  await press('Control+Enter');
  await expect(page.getByText('Settle every field first: 3 to go.').first()).toBeVisible();
  await press('2');
  await expect(field('tip')).toHaveAttribute('aria-current', 'true');
  await press('1', '2', 'Control+Enter');
  await expect(page.getByText('Samples on which two reviewers disagree')).toBeVisible();

  expect((await agent.get('/documents/r-1')).body.fields).toMatchObject([
    { name: 'total', finalValue: '8.00' },
    { name: 'date', finalValue: '2026-03-01' },
    { name: 'tip', finalValue: '1.57', verdict: 'missed' },
  ]);

  await page.goto('/accuracy/sampling');
  const card = page.getByRole('region', { name: 'Agreement between reviewers' });
  await expect(card.getByRole('rowheader')).toHaveText(['receipt', 'tip', 'total', 'vat', 'date']);
  await expect(card).toContainText('0 disagreements open · 1 settled');
});
