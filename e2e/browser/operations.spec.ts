import { refundWindow } from '../fixtures/claims';
import { declareCutover, exception, Move, ok } from '../fixtures/migration';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test('an operation is authorised, then confirmed, and its decision replays after the facts change', async ({
  page,
  desk,
}) => {
  const team = await declareCutover(desk);
  const move = await Move.ready(team);
  const items = [30, 14].map((days) => refundWindow(days, { domain: 'data-integrity' }));
  const { claims, conflicts } = await ok(team.agent.post(`/cases/${move.case}/claims`, { items }));
  const ruling = { stands: [claims[0].id], reason: 'The newer page stands.' };
  await ok(team.owner.post(`/conflicts/${conflicts[0].id}/ruling`, ruling));
  const { id } = await move.authorize();
  await signIn(page, team.owner);
  await page.goto('/operations');

  const row = page.getByRole('row', { name: move.operationId });
  await expect(row).toContainText('Authorised');
  await ok(move.readBack('confirmed'));
  await expect(row).toContainText('Confirmed');
  await expectAccessible(page);

  await row.getByRole('link', { name: move.operationId }).click();
  const people = page.getByRole('region', { name: 'Who allowed it' });
  await expect(people).toContainText('Dana Owner signed version 12');
  await expect(people).toContainText('The newer page stands.');
  await page.goBack();

  await move.reconcile('A', 13, exception);
  await page.getByRole('link', { name: 'Decisions' }).click();
  await page.locator(`a[href="/decisions/${id}"]`).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    `The gate allowed cutover on ${move.case}`,
  );
  await expect(page.getByRole('region', { name: 'Inputs' })).toContainText('reconciliation signed');
  await page.keyboard.press('r');
  await expect(page.getByText('The same inputs give the same answer')).toBeVisible();
  await expectAccessible(page);
});

test('a stopped operation is found by its case, and leads to the conflict that blocked it', async ({
  page,
  desk,
}) => {
  const team = await declareCutover(desk);
  const move = await Move.ready(team);
  const items = [30, 14].map((days) => refundWindow(days, { domain: 'data-integrity' }));
  const { conflicts } = await ok(team.agent.post(`/cases/${move.case}/claims`, { items }));
  const { id } = await move.authorize();
  await signIn(page, team.owner);
  await page.goto(`/operations?case=${move.case}`);
  await page.getByRole('link', { name: move.operationId }).click();
  await expect(page.getByText('Blocked for 1 reason when last asked')).toBeVisible();
  await page.locator(`a[href="/decisions/${id}"]`).click();

  await page
    .getByRole('table')
    .getByRole('link', { name: /refund/i })
    .click();
  await expect(page).toHaveURL(new RegExp(`/conflicts/${conflicts[0].id}`));
});
