import type { Page } from '@playwright/test';
import { Move, ok } from '../fixtures/migration';
import { expectAccessible } from '../support/accessibility';
import { startDesk } from '../support/desk';
import { type Account, startIdentityProvider } from '../support/identity-provider';
import { expect, test as base } from '../support/playwright';

const accounts: Record<string, Account> = {
  dana: { email: 'Dana@Example.com', name: 'Dana Owner', groups: ['cn=data,ou=groups', 'support'] },
  ada: { email: 'ada@example.com', name: 'Ada Admin', groups: ['desk-admins'] },
  guest: { email: 'guest@example.com', name: 'A Guest', groups: ['canteen'] },
  unverified: {
    email: 'ada@example.com',
    email_verified: undefined,
    name: 'Not Ada',
    groups: ['support'],
  },
  successor: { email: 'ada@example.com', name: 'Another Ada', groups: ['support'] },
};

const test = base.extend({
  provider: async ({}, use) => {
    const provider = await startIdentityProvider(accounts);
    await use(provider);
    provider.close();
  },
  desk: async ({ provider }, use) => {
    const HOLDPOINT_OIDC_ROLES = 'admin=desk-admins; owner=cn=data,ou=groups, supervisor=support';
    const desk = await startDesk({
      env: { ...provider.env, HOLDPOINT_OIDC_ROLES, HOLDPOINT_PASSWORDS: 'off' },
    });
    provider.trust(desk.url);
    await use(desk);
    await desk.stop();
  },
});

async function logIn(page: Page, account: string): Promise<void> {
  await page.getByLabel('Account').fill(account);
  await page.keyboard.press('Enter', { noWaitAfter: true });
}

async function enter(page: Page, account: string, address = '/'): Promise<void> {
  await page.goto('about:blank');
  await page.context().clearCookies();
  await page.goto(address);
  await page.getByRole('button', { name: 'Continue with single sign-on' }).click();
  await logIn(page, account);
}

const me = async (page: Page) => (await page.request.get('/api/v1/me')).json();

test('groups give the roles at each sign-in, and passwords are off', async ({ page, desk }) => {
  expect(desk.server.output.stdout).not.toContain('/link/');
  await page.goto('/sign-in');
  await expect(page.getByLabel('Password')).toHaveCount(0);
  await expectAccessible(page);

  await enter(page, 'ada', '/settings/people');
  await expect(page.getByRole('table', { name: 'People' })).toContainText('Ada Admin');
  expect(await me(page)).toMatchObject({ email: 'ada@example.com', roles: ['admin'] });
  await page.keyboard.press('n');
  await page.getByLabel('Email').fill('later@example.com');
  await page.getByLabel('Reviewer').check();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('Added later')).toBeVisible();
  await expect(desk.person('admin')).rejects.toThrow('could not sign in');

  accounts.ada.groups = ['support'];
  await enter(page, 'ada');
  await expect(page.getByRole('link', { name: /^Escalations/ }).first()).toBeVisible();
  expect((await me(page)).roles).toEqual(['supervisor']);

  for (const [account, words] of [
    ['guest', 'None of your groups'],
    ['unverified', 'no verified email'],
    ['successor', 'another account'],
  ]) {
    await enter(page, account);
    await expect(page.getByText(words)).toBeVisible();
    expect((await me(page)).status).toBe(401);
  }
});

test('signing takes a fresh login at the provider, and the page is kept', async ({
  page,
  desk,
  provider,
}) => {
  const admin = await desk.key('admin');
  await ok(admin.put('/domains/data', { owners: ['dana@example.com'] }));
  await ok(admin.put('/sources/reconciliation', { domain: 'data' }));
  await ok(
    admin.put('/actions/cutover', { requires: [{ source: 'reconciliation', receipt: true }] }),
  );
  const move = new Move({
    agent: await desk.key('agent'),
    connector: await desk.key('connector', { sources: ['reconciliation'] }),
  });
  await move.reconcile('A', 12, { state: 'clear' });
  const { reasons } = await move.check();

  // The desk's session is new, but the provider's login is an hour old.
  provider.state.loginAgeSeconds = 3600;
  await enter(page, 'dana', `/holds/${reasons[0].hold}`);
  await page.getByLabel('Your statement').fill('Both ledgers agree.');
  provider.state.loginAgeSeconds = 0;
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('dialog', { name: 'Confirm that it is you' })).toBeVisible();
  await expectAccessible(page);
  expect((await move.check()).decision).toBe('deny');

  const opening = page.waitForEvent('popup');
  await page.getByRole('button', { name: /^Sign in and sign/ }).click();
  const second = await opening;
  await logIn(second, 'dana');
  await expect.poll(async () => (await move.check()).decision).toBe('allow');
  await expect.poll(() => second.isClosed()).toBe(true);
  expect((await move.events('receipt.signed'))[0]).toMatchObject({
    actor: { name: 'Dana Owner' },
    data: { statement: 'Both ledgers agree.' },
  });
});
