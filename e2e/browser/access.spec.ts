import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

const NEW_PASSWORD = 'a brand new password';
const alertOf = (page: Page) => page.getByRole('main').getByRole('alert');

async function submitSignIn(page: Page, email: string, password: string): Promise<void> {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  const answered = page.waitForResponse('**/api/auth/callback/credentials');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await answered;
}

async function takeLink(page: Page): Promise<string> {
  const link = await page.getByRole('figure', { name: 'link' }).getByRole('code').innerText();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByText(link)).toBeHidden();
  return link;
}

test.describe('a new desk', () => {
  test.use({ deskPer: 'start' });

  test('the printed link creates the first admin, once', async ({ page, desk }) => {
    await page.goto('/');
    await expect(page.getByText('This desk has no admin yet.')).toBeVisible();
    await expectAccessible(page);

    const [link = ''] = /\S+\/link\/\S+/.exec(desk.server.output.stdout) ?? [];
    await page.goto(link);
    await page.getByLabel('Name').fill('Ada Quinn');
    await page.getByLabel('Email').fill('ada@example.com');
    await page.getByLabel('Password').fill('short');
    await page.keyboard.press('Enter');
    await expect(alertOf(page)).toContainText('at least 10 characters');
    await expect(page.getByLabel('Name')).toHaveValue('Ada Quinn');
    await expectAccessible(page);

    await page.getByLabel('Password').fill(NEW_PASSWORD);
    await page.getByRole('button', { name: 'Create admin' }).click();
    await page.getByRole('link', { name: 'Add roles to yourself' }).click();

    await page.getByRole('checkbox', { name: 'Admin' }).uncheck();
    await page.getByRole('checkbox', { name: 'Reviewer' }).check();
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('the only admin');

    await page.getByRole('checkbox', { name: 'Admin' }).check();
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page.getByRole('navigation', { name: 'Main' })).toContainText('Reviews');

    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
  });
});

test('signing in leads back to the page that was wanted', async ({ page, desk }) => {
  const { email, password } = await desk.person('supervisor');
  await page.goto('/activity?case=order-1');

  await submitSignIn(page, email, 'not the password');
  await expect(alertOf(page)).toContainText('Wrong email or password');
  await expect(page.getByLabel('Email')).toHaveValue(email);

  await submitSignIn(page, email, password);
  await expect(page).toHaveURL('/activity?case=order-1');
});

test('signing in never leads to another site', async ({ page, desk }) => {
  await signIn(page, await desk.person('supervisor'));
  const reply = await page.request.get('/sign-in?next=//elsewhere.example', { maxRedirects: 0 });
  expect(reply.headers().location).toBe('/');
});

test('guessing is slowed down, and the page says for how long', async ({ page, desk }) => {
  const { email, password } = await desk.person('owner');
  await page.goto('/sign-in');
  for (let attempt = 0; attempt < 5; attempt++) {
    await submitSignIn(page, email, 'not the password');
    await expect(alertOf(page)).toContainText('Wrong email or password');
  }
  await submitSignIn(page, email, password);
  await expect(alertOf(page)).toContainText(/Too many wrong passwords. Try again in \d+ second/);
});

test('an invited person joins, and sees only the pages of their role', async ({ page, desk }) => {
  await signIn(page, await desk.person('admin'));
  await page.goto('/settings');
  await expect(page.getByRole('table', { name: 'People' })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('n');
  await page.getByLabel('Email').fill('jonas@example.com');
  await page.getByRole('checkbox', { name: 'Reviewer' }).check();
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+Enter');
  const link = await takeLink(page);
  await expect(page.getByRole('row', { name: 'jonas@example.com' })).toContainText('Invited');

  await page.goto(link);
  await page.getByLabel('Name').fill('Jonas Weber');
  await page.getByLabel('Password').fill(NEW_PASSWORD);
  await page.getByRole('button', { name: 'Join' }).click();

  const navigation = page.getByRole('navigation', { name: 'Main' });
  await expect(navigation).toContainText('Jonas Weber');
  await expect(navigation.getByRole('link')).toHaveText([
    'Overview',
    'Reviews',
    'Documents',
    'Activity',
    'API reference',
  ]);
  await page.goto('/settings/keys');
  await expect(page.getByText('This page needs the role Admin or Auditor')).toBeVisible();
});

test('a reset link sets a new password and ends old sessions', async ({ page, desk }) => {
  const person = await desk.person('owner', { name: 'Priya Nair' });
  await signIn(page, await desk.person('admin'));
  await page.goto('/settings/people');
  await page.getByRole('button', { name: 'More for Priya Nair' }).click();
  await page.getByRole('menuitem', { name: 'Password reset link' }).click();

  await page.goto(await takeLink(page));
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await page.getByRole('button', { name: 'Set password' }).click();

  await expect(page.getByRole('navigation', { name: 'Main' })).toContainText('Priya Nair');
  expect((await person.get('/me')).status).toBe(401);
});

test('a form outlasts a stopped server and an ended session', async ({ page, desk }) => {
  const admin = await desk.person('admin');
  await signIn(page, admin);
  await page.goto('/settings/people');
  await page.getByRole('button', { name: /^Invite a person/ }).click();
  await page.getByLabel('Email').fill('noor@example.com');
  await page.getByLabel('Reviewer').check();

  await page.route('**/api/**', (route) => route.abort());
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('dialog').getByText('The server does not answer')).toBeVisible();
  await desk.context().db.session.deleteMany();
  await page.unrouteAll();

  const again = page.getByRole('dialog', { name: 'Your session has ended' });
  await again.getByLabel('Password').fill(admin.password);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(again).toBeHidden();
  await expect(page.getByLabel('Email')).toHaveValue('noor@example.com');
  await page.getByRole('button', { name: /^Create invitation/ }).click();
  expect(await takeLink(page)).toContain('/link/');
});

test('a session that ends in mid-sentence takes none of the sentence', async ({ page, desk }) => {
  const [agent, supervisor] = [await desk.key('agent'), await desk.person('supervisor')];
  const proposal = { action: 'refund', params: { amount: '9.00', currency: 'USD' } };
  const handoff = { case: 'typing', trigger: 'policy_exception', proposal };
  const { id, url } = (await agent.post('/escalations', handoff)).body;
  await supervisor.post(`/escalations/${id}/claim`);
  await signIn(page, supervisor);
  await page.goto(url);
  const reply = page.getByRole('textbox', { name: /^Reply to/ });
  await reply.fill('We are ');

  await desk.context().db.session.deleteMany();
  await agent.post('/cases/typing/messages', { items: [{ role: 'user', content: 'Hello?' }] });
  await expect(page.getByText('Your session had ended').first()).toBeVisible();
  await page.keyboard.type('on it.');
  await expect(reply).toHaveValue('We are on it.');

  await page.keyboard.press('ControlOrMeta+Enter');
  const again = page.getByRole('dialog', { name: 'Your session has ended' });
  await again.getByLabel('Password').fill(supervisor.password);
  await page.keyboard.press('Enter');
  await expect(reply).toBeFocused();
  await expect(page.getByText('Bearer')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(reply).toBeEmpty();

  // A button that goes away with what it did leaves the focus in its pane.
  const approve = page.getByRole('button', { name: /^Approve/ });
  await expect(approve).toBeEnabled();
  await approve.press('Enter');
  await expect(page.locator('[data-body]')).toBeFocused();
});

test('a disabled person is put out, and can return once enabled', async ({
  page,
  desk,
  pageFor,
}) => {
  const person = await desk.person(['supervisor', 'owner'], { name: 'Tom Hale' });
  await (await desk.key('admin')).put('/domains/billing', { owners: [person.email] });
  const theirs = await pageFor(person);
  await theirs.goto(`${desk.url}/activity`);
  await signIn(page, await desk.person('admin'));
  await page.goto('/settings/people');

  await page.getByRole('button', { name: 'More for Tom Hale' }).click();
  await page.getByRole('menuitem', { name: 'Disable' }).click();
  await expect(page.getByText('Nobody will be able to sign for billing.')).toBeVisible();
  await page.getByRole('button', { name: 'Disable' }).click();
  await expect(page.getByRole('row', { name: 'Tom Hale' })).toContainText('Disabled');
  // Any news makes their page ask the server again.
  await (await desk.key('agent')).post('/escalations', { case: 'a', trigger: 'policy_gap' });
  await expect(theirs.getByRole('heading', { name: 'Sign in' })).toBeVisible();

  await page.getByRole('button', { name: 'More for Tom Hale' }).click();
  await page.getByRole('menuitem', { name: 'Enable' }).click();
  await expect(page.getByRole('row', { name: 'Tom Hale' })).toContainText('Active');
  await submitSignIn(theirs, person.email, person.password);
  await expect(theirs).toHaveURL(`${desk.url}/activity`);
});

test('a person changes their password, stays signed in, and signs out', async ({ page, desk }) => {
  const person = await desk.person('reviewer', { name: 'Lena Ortiz' });
  await signIn(page, person);
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Import the first file' })).toBeVisible();

  await page.getByRole('button', { name: /^Lena Ortiz Reviewer/ }).click();
  await page.getByRole('menuitem', { name: 'Change password' }).click();
  await page.getByLabel('Current password').fill('not the password');
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByText('That is not your current password.')).toBeVisible();
  await page.getByLabel('Current password').fill(person.password);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Password changed')).toBeVisible();

  await page.getByRole('button', { name: /^Lena Ortiz Reviewer/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await submitSignIn(page, person.email, NEW_PASSWORD);
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
});
