import { send } from '../fixtures/documents';
import { alike, total } from '../fixtures/thresholds';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test('a QA lead follows the samples, plans a precision and changes the rates', async ({
  desk,
  page,
}) => {
  const lead = await desk.person('qa_lead');
  const toReview = page.getByRole('row', { name: /Routed to review/ });
  const plan = page.getByRole('region', { name: 'What a precision costs' });
  const dialog = page.getByRole('dialog');
  await signIn(page, lead);
  await page.goto('/accuracy/sampling');
  await expect(page.getByRole('heading', { name: 'Nothing to sample yet' })).toBeVisible();

  await send(await desk.key('agent'), ...alike(5, 'bill', [total(0.9)]));
  await expect(toReview).toContainText(/100% by the floor.*0 of 5/);
  await page.getByLabel('Give or take').fill('10');
  await page.getByLabel('Seconds a document').fill('30');
  await expect(plan).toContainText('At least 104 documents');
  await expect(plan).toContainText('this plans for 50%');
  await expectAccessible(page);

  const { review } = (await lead.post('/reviews/next', { queue: 'sample' })).body;
  await lead.post(`/reviews/${review.id}/submit`, {
    fields: [{ name: 'total', verdict: 'correct' }],
  });
  await expect(toReview).toContainText('1 of 5');

  await page.getByRole('button', { name: /^Change rates/ }).press('Enter');
  await dialog.getByLabel('Documents routed to review').fill('0');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(dialog).toContainText('Give a rate from 0.1% to 100%.');
  await expect(dialog).not.toContainText('0.001');
  await dialog.getByLabel('Documents routed to review').fill('12,5 %');
  await dialog.getByLabel('Floor').fill('0');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(toReview).toContainText('12.5%');

  await page.getByRole('link', { name: 'Production' }).click();
  await expect(page.getByText('4 samples are not counted yet.')).toBeVisible();
});
