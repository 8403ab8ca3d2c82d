import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

test.beforeEach(async ({ page, desk }) => {
  await signIn(page, await desk.person(['admin', 'supervisor'], { name: 'Maya Okafor' }));
  await page.goto('/settings/people');
  await expect(page.getByRole('table', { name: 'People' })).toBeVisible();
});

test('the palette opens pages and runs the actions of this one', async ({ page }) => {
  const search = page.getByRole('combobox', { name: 'Search commands' });
  await page.keyboard.press('ControlOrMeta+k');
  await expectAccessible(page);
  await search.fill('invite');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Email')).toBeFocused();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Commands' }).click();
  await search.fill('activ');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle('Activity · Holdpoint');

  await page.keyboard.press('ControlOrMeta+k');
  await search.fill('invite');
  await expect(page.getByText('No command matches.')).toBeVisible();
});

test('? lists the keys, and the page behind it stays silent', async ({ page }) => {
  await page.keyboard.press('?');
  const help = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  await expect(help.getByRole('region', { name: 'This page' })).toContainText('Invite a person');
  await expect(help.getByRole('region', { name: 'Go to' })).toContainText('Escalations');
  await expectAccessible(page);

  await page.keyboard.press('n');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('G and a letter navigates, but not while typing', async ({ page }) => {
  await page.keyboard.type('gn');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.keyboard.type('gl');
  await page.getByLabel('Case').pressSequentially('gox?');
  await expect(page).toHaveURL(/\/activity\?case=gox/);
  await expect(page.getByLabel('Case')).toHaveValue('gox?');

  await page.keyboard.press('Escape');
  await page.keyboard.press('x');
  await expect(page).toHaveURL('/activity');
});

test('the first Tab offers to skip the navigation', async ({ page }) => {
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to the page' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('a chosen theme holds from the first paint', async ({ page }) => {
  await page.getByRole('button', { name: /^Maya Okafor Admin/ }).click();
  await page.getByRole('menuitemradio', { name: 'Dark' }).click();

  await page.route('**/_next/**/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('counts and the Overview follow new work without a reload', async ({ page, desk }) => {
  await page.getByRole('link', { name: 'Overview' }).click();
  await expect(page.getByRole('region', { name: 'Send the first escalation' })).toBeVisible();

  const agent = await desk.key('agent');
  await agent.post('/escalations', { case: 'a', trigger: 'policy_gap', summary: 'A lost pet' });
  await agent.post('/escalations', { case: 'b', trigger: 'customer_request' });

  const navigation = page.getByRole('navigation', { name: 'Main' });
  await expect(navigation.getByRole('link', { name: 'Escalations 2' })).toBeVisible();
  const card = page.getByRole('region', { name: 'Escalations' });
  await expect(card).toContainText('2 unclaimed');
  await expectAccessible(page);
  await card.getByRole('link', { name: 'A lost pet' }).click();
  await expect(page).toHaveURL(/\/escalations\/\w+/);
});

test('a link that the server does not answer keeps the page, and opens when it is back', async ({
  page,
}) => {
  const isForPage = (url: URL) => !url.pathname.startsWith('/api/');
  await expect(page.getByRole('table', { name: 'People' })).toBeVisible();
  await page.route(isForPage, (route) => route.abort());
  const askedAgain = page.waitForRequest((request) => request.method() === 'HEAD');
  await page.getByRole('link', { name: 'Activity' }).click();
  await askedAgain;
  await expect(page.getByRole('table', { name: 'People' })).toBeVisible();

  await page.unrouteAll();
  await expect(page.getByRole('list', { name: 'Events' })).toBeVisible();
});

test('a lost connection shows as stale or failed, never as empty', async ({ page, desk }) => {
  await page.route('**/api/v1/**', (route) => route.abort());
  await desk.person('owner');
  await expect(page.locator('main > [role=status]')).toContainText('Last updated');
  await expect(page.getByText('Last updated')).toBeVisible();
  await expect(page.getByRole('table', { name: 'People' })).toBeVisible();

  await page.getByRole('link', { name: 'Activity' }).click();
  await expect(page.getByText('Nothing else can be opened').first()).toBeVisible();

  await page.goto('/activity');
  const failure = page.getByRole('main').getByRole('alert');
  await expect(failure).toContainText('The server does not answer');

  await page.unrouteAll();
  await expect(page.getByRole('list', { name: 'Events' })).toBeVisible();
});

test('on a phone the navigation is a menu, and nothing overflows', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Activity' }).click();

  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('list', { name: 'Events' })).toBeVisible();
  await expect(page.getByLabel('To', { exact: true })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});
