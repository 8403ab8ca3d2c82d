import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { later, MINUTE } from '@/lib/core/time';
import { balanced, declareCutover, exception, Move, ok, type Team } from '../fixtures/migration';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test, type TestDesk } from '../support/playwright';

const statement = 'I accept EX-2291. It is a late fee, and carries over.';

/** Cohort A was signed at version 12 and is blocked at 13. Its owner has the hold open. */
async function openHeldMove(page: Page, desk: TestDesk): Promise<{ move: Move; team: Team }> {
  const team = await declareCutover(desk);
  const move = await Move.ready(team);
  await move.reconcile('A', 13, exception);
  const [hold] = await move.holds();
  await signIn(page, team.owner);
  await page.goto(`/holds/${hold?.id}`);
  return { move, team };
}

async function fillInKey(page: Page, name: string): Promise<void> {
  const card = page.getByRole('region', { name });
  await card.getByRole('button', { name: 'Create a key and fill it in' }).click();
  await expect(card).toContainText('Bearer hp_');
  await expect(card.getByRole('button', { name: 'Copy' }).first()).toBeFocused();
}

/** Takes a command from the page. The result runs it in a shell, and gives the server's answer. */
async function copy(page: Page, name: string): Promise<() => Promise<unknown>> {
  const command = await page.getByRole('figure', { name }).getByRole('code').innerText();
  return async () => JSON.parse((await promisify(exec)(command)).stdout);
}

test('a hold, from declaring the policy to the readback', async ({ page, desk, pageFor }) => {
  const owner = await desk.person('owner');
  const admin = await pageFor(await desk.person('admin'));
  const form = admin.getByRole('dialog');

  await admin.goto(`${desk.url}/sources`);
  await admin.getByRole('button', { name: 'Declare a domain' }).click();
  await form.getByLabel('Name').fill('data-integrity');
  await form.getByRole('group', { name: 'Owners' }).getByLabel(owner.name).check();
  await expect(form.getByRole('textbox', { name: 'Owners' })).toHaveValue(owner.email);
  await form.getByRole('button', { name: 'Declare domain' }).click();

  await expect(admin.getByRole('button', { name: 'Declare a source' })).toBeFocused();
  await admin.keyboard.press('Enter');
  await form.getByLabel('Name').fill('reconciliation');
  await form.getByLabel('Shape').fill('{"type": "object", "required": ["difference"]}');
  await form.getByRole('button', { name: 'Declare source' }).click();

  await admin.getByRole('button', { name: 'Declare an action' }).click();
  await form.getByLabel('Name').fill('cutover');
  await expect(form.getByRole('checkbox', { name: 'reconciliation' })).toBeChecked();
  await form.getByRole('checkbox', { name: 'An owner must sign' }).check();
  await expectAccessible(admin);
  await form.getByRole('button', { name: 'Declare action' }).click();
  await expect(admin.getByRole('table', { name: 'Actions' })).toContainText(
    'reconciliation signed',
  );

  await admin.getByRole('button', { name: 'Edit reconciliation' }).click();
  await form.getByLabel('If missing or stale').selectOption('Go ahead with a warning');
  await form.getByRole('button', { name: 'Save' }).click();
  await expect(form.getByRole('alert')).toContainText('because cutover is irreversible');
  await form.getByRole('button', { name: 'Cancel' }).click();

  await fillInKey(admin, 'Set up the gate');
  await expectAccessible(admin);
  await (
    await copy(admin, 'record command')
  )();

  await fillInKey(admin, 'Try the gate');
  const authorize = await copy(admin, 'authorise command');
  const readBack = await copy(admin, 'readback command');
  expect(await authorize()).toMatchObject({ decision: 'deny', reasons: [{ owner: owner.email }] });

  await admin.getByRole('link', { name: /^Holds/ }).click();
  await admin.getByRole('link', { name: /Exception in reconciliation/ }).click();
  await expect(admin.getByText(`deputy of data-integrity. Ask ${owner.name}.`)).toBeVisible();

  await signIn(page, owner);
  await page.goto('/holds?view=mine');
  await expect(page.getByRole('link', { name: /Exception in reconciliation/ })).toBeVisible();
  await page.keyboard.press('j');
  await expect(page.getByRole('row', { name: 'difference 50.01' })).toBeVisible();
  await expect(page.getByRole('row', { name: /blocked and unsigned Deny/ })).toBeVisible();
  await expect(page.locator(':focus').getByRole('heading', { level: 1 })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('s');
  await page.keyboard.type(statement);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText(`Signed by ${owner.name}`)).toBeVisible();
  await expect(page.getByRole('region', { name: 'Record' })).toContainText(statement);

  const progress = page.getByRole('list', { name: 'Progress of cutover' });
  expect(await authorize()).toMatchObject({ decision: 'allow' });
  expect(await authorize()).toMatchObject({ decision: 'deny' });
  await expect(progress).toContainText(/Authorised.*Not read back/);
  await readBack();
  await expect(progress).toContainText('Confirmed');
  await expect(page.getByText('yours to answer')).toBeHidden();
  await expectAccessible(page);
});

test('a version that arrives while the hold is open is not signed unseen', async ({
  page,
  desk,
}) => {
  const { move } = await openHeldMove(page, desk);
  await expect(page.getByRole('row', { name: 'difference 0.00 50.01' })).toBeVisible();
  await page.getByLabel('Your statement').fill(statement);
  await page.reload();
  await expect(page.getByLabel('Your statement')).toHaveValue(statement);

  await move.reconcile('A', 14, { ...exception, content: { difference: '500.10' } });
  await expect(page.getByText('Version 14 arrived while you had this open.')).toBeVisible();
  await expect(page.getByRole('row', { name: 'difference 50.01 500.10' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('Read version 14 first').first()).toBeVisible();
  expect((await move.check()).decision).toBe('deny');

  await page.getByRole('button', { name: 'I have read version 14' }).click();
  await page.getByRole('button', { name: 'Sign version 14' }).click();
  await expect(page.getByText('Signed by Dana Owner')).toBeVisible();
  expect((await move.check()).decision).toBe('allow');

  await page.getByRole('button', { name: 'Revoke' }).click();
  await page.getByLabel('Reason').fill('That is ten times the fee.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('row', { name: /Version 14 is blocked and unsigned/ })).toBeVisible();
  await expect(page.getByRole('main')).toBeFocused();

  await ok((await desk.key('admin')).put('/actions/cutover', { requires: [] }));
  await expect(page.getByRole('link', { name: /Blocks no action/ })).toBeVisible();

  await page.goto('/holds/nope');
  await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Try again' })).toBeHidden();
});

test('signing asks for a fresh sign-in, and keeps the page and the version', async ({
  page,
  desk,
}) => {
  const { move, team } = await openHeldMove(page, desk);
  const signedInAt = later(new Date(), -11 * MINUTE);
  await desk.context().db.session.updateMany({ data: { signedInAt } });
  await page.getByLabel('Your statement').fill(statement);
  await page.keyboard.press('ControlOrMeta+Enter');

  const dialog = page.getByRole('dialog', { name: 'Confirm that it is you' });
  await dialog.getByLabel('Password').fill('not the password');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('Wrong email or password');
  await expectAccessible(page);

  await move.reconcile('A', 14, balanced);
  await dialog.getByLabel('Password').fill(team.owner.password);
  await dialog.getByRole('button', { name: 'Sign in and sign version 13' }).click();
  await expect(dialog).toBeHidden();
  await page.getByRole('button', { name: 'I have read version 14' }).click();
  await expect(page.getByLabel('Your statement')).toHaveValue(statement);
  expect((await move.check()).decision).toBe('deny');

  await expect(page.getByRole('button', { name: 'Sign version 14' })).toBeEnabled();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('Signed by Dana Owner')).toBeVisible();
});

test('an owner closes the hold on a readback that does not match', async ({ page, desk }) => {
  const team = await declareCutover(desk);
  const move = await Move.ready(team);
  await move.authorize();
  const { holds } = await ok(move.readBack('mismatch'));
  await signIn(page, team.owner);
  await page.goto(`/holds/${holds[0]}`);

  await expect(page.getByRole('region', { name: 'Close the hold' })).toContainText('12480');
  await page.getByLabel('What you found').fill('Two rows were late, and have arrived.');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('Closed by Dana Owner')).toBeVisible();

  await page.goto('/holds?view=closed');
  const row = page.getByRole('region', { name: 'Holds' }).getByRole('listitem').first();
  await expect(row).toBeVisible();
  // The list still loads, so only the desk's note knows that something is wrong.
  await page.route('**/api/v1/overview', (route) => route.abort());
  let version = 1;
  await expect(async () => {
    await move.push('launch-approval', { version: ++version, state: 'clear' });
    await expect(page.getByText('Last updated')).toHaveCount(1, { timeout: 5000 });
  }).toPass();
  await row.click();
  await page.keyboard.press('j');
  await expect(page.getByText('Nothing else can be opened')).toBeVisible();
  await expect(page).toHaveURL('/holds?view=closed');
});
