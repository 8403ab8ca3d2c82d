import { HOUR, later } from '@/lib/core/time';
import { declareCutover, exception, Move, ok } from '../fixtures/migration';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test('a form saves every term that it was opened with', async ({ page, desk }) => {
  const team = await declareCutover(desk);
  const deputies = [
    { email: 'sam@example.com', from: '2031-03-01T09:30:00Z', until: '2031-03-31' },
  ];
  const policies = {
    '/domains/launch': { owners: [team.launchOwner.email], deputies, answerSeconds: 600 },
    '/sources/weather': {
      domain: 'launch',
      url: `${desk.url}/{case}`,
      timeoutSeconds: 7,
      credential: 's3cret',
    },
    '/actions/notify': {
      approval: 'always',
      limit: { amount: '500.00', currency: 'USD', per: 'orderId' },
    },
  };
  for (const [path, policy] of Object.entries(policies)) await ok(team.admin.put(path, policy));
  await signIn(page, await desk.person('admin'));
  await page.goto('/sources');
  await expect(page.getByRole('table', { name: 'Domains' })).toContainText(
    '2031-03-01 through 2031-03-31',
  );

  for (const path of Object.keys(policies)) {
    const before = await ok(team.admin.get(path));
    await page.getByRole('button', { name: `Edit ${path.split('/')[2]}`, exact: true }).click();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await ok(team.admin.get(path))).toEqual(before);
  }

  await page.getByRole('button', { name: 'Edit launch', exact: true }).click();
  await page.getByLabel('Last day').fill('2031-04-15');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('table', { name: 'Domains' })).toContainText('through 2031-04-15');
});

test('an admin tries a policy on a case before saving it, and its owner hears of the loosening', async ({
  page,
  desk,
}) => {
  const team = await declareCutover(desk);
  const move = await Move.ready(team);
  await move.reconcile('A', 13, exception);
  await signIn(page, await desk.person('admin'));
  await page.goto('/sources');
  await page.getByRole('button', { name: 'Edit cutover' }).click();
  const form = page.getByRole('dialog');
  const trial = form.getByRole('group', { name: 'Dry run' });

  await form.getByText('Dry run of these terms').click();
  await trial.getByLabel('Case').fill(move.case);
  await page.keyboard.press('Enter');
  await expect(trial.getByRole('status')).toContainText('Deny');
  await expectAccessible(page);
  await form.getByRole('checkbox', { name: 'reconciliation' }).uncheck();
  await expect(trial.getByRole('status')).toBeHidden();
  await trial.getByRole('button', { name: 'Run' }).click();
  await expect(trial.getByRole('status')).toContainText('Allow');
  expect((await move.check()).decision).toBe('deny');

  await form.getByRole('button', { name: 'Save' }).click();
  await expect(form).toBeHidden();
  await signIn(page, team.owner);
  await page.goto('/notices');
  await expect(page.getByRole('list', { name: 'Notices' })).toContainText(
    'no longer requires reconciliation',
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Acknowledge' }).click();
  await expect(page.getByText('Seen by Dana Owner')).toBeVisible();
});

test('an admin removes a misspelt source', async ({ page, desk }) => {
  const team = await declareCutover(desk);
  await ok(team.admin.put('/sources/wether', { domain: 'launch' }));
  await signIn(page, await desk.person('admin'));
  await page.goto('/sources');
  await page.getByRole('button', { name: 'Edit wether' }).click();
  await page.getByRole('button', { name: 'Remove this source' }).click();
  await expect(page.getByRole('dialog', { name: 'Remove wether?' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Enter');

  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('table', { name: 'Sources' })).not.toContainText('wether');
  await page.goto('/activity');
  await expect(page.getByText('removed the source wether')).toBeVisible();
});

test('an admin pauses one action, and then all', async ({ page, desk }) => {
  const move = await Move.ready(await declareCutover(desk));
  await signIn(page, await desk.person('admin'));
  await page.goto('/sources');

  for (const [name, decision] of [
    ['Pause cutover', 'deny'],
    ['Resume cutover', 'allow'],
    ['Pause every action', 'deny'],
  ]) {
    await page.getByRole('button', { name }).click();
    await page.getByLabel('Reason').fill('The ledger is being restored.');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    expect((await move.check()).decision).toBe(decision);
  }
  await expect(page.getByText('Every action was paused')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Resume every action' })).toBeVisible();
});

test('a stale source comes first, and its owner verifies its record again', async ({
  page,
  desk,
}) => {
  const team = await declareCutover(desk);
  const move = await Move.ready(team);
  await desk.context().db.recordVersion.updateMany({
    where: { sourceKey: 'security-approval' },
    data: { verifiedAt: later(new Date(), -2 * HOUR) },
  });
  await signIn(page, team.launchOwner);
  await page.goto('/sources');

  const first = page.getByRole('table', { name: 'Sources' }).getByRole('row').nth(1);
  await expect(first).toContainText('1 stale');
  await first.getByRole('link', { name: 'security-approval' }).click();
  await page.getByRole('button', { name: 'Re-verify' }).click();
  await page.getByLabel('How you checked').fill('Security confirmed it today.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('table', { name: 'Stale or soon stale' })).toBeHidden();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await move.check()).decision).toBe('allow');
});
