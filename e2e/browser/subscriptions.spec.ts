import { Webhook } from 'standardwebhooks';
import { ok } from '../fixtures/migration';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';
import { startMailServer, startReceiver } from '../support/receivers';

test('an admin adds a webhook, tests it, replays, rotates and removes it', async ({
  page,
  desk,
}) => {
  const to = await startReceiver(500);
  try {
    await signIn(page, await desk.person('admin'));
    await page.goto('/settings/subscriptions');
    await expect(page.getByText('Nothing is sent anywhere')).toBeVisible();
    await page.keyboard.press('n');
    await page.getByLabel('Address').fill('agent.example.com');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page.getByRole('alert').filter({ hasText: 'Give an address' })).toBeVisible();
    await page.getByLabel('Address').fill(to.url);
    await page.getByText('Choose events').click();
    await page.getByLabel('escalation.created').check();
    await expectAccessible(page);
    await page.keyboard.press('ControlOrMeta+Enter');
    const secret = page.getByRole('figure', { name: 'secret' });
    const first = await secret.innerText();
    await page.getByRole('button', { name: 'Done' }).click();

    await expect(page.getByText('None in the last 30 days.')).toBeVisible();
    await page.keyboard.press('t');
    await expect(page.getByText('The test failed: the receiver answered 500.')).toBeVisible();
    await ok(
      (await desk.key('agent')).post('/escalations', { case: 'c-1', trigger: 'no_progress' }),
    );
    const row = page.getByRole('row', { name: /escalation.created/ });
    await expect(row).toContainText('answered 500');
    await expectAccessible(page);
    to.answer = 204;
    await row.getByRole('button', { name: /^Replay/ }).click();
    await expect(row).toContainText('Delivered');

    await page.getByRole('button', { name: 'More actions' }).click();
    await page.getByRole('menuitem', { name: 'New secret' }).click();
    await page.getByRole('button', { name: 'Make a new secret' }).click();
    const second = await secret.innerText();
    await page.getByRole('button', { name: 'Done' }).click();
    await page.getByRole('button', { name: 'Send a test' }).click();
    await expect(page.getByText('The test was delivered')).toBeVisible();
    const { body, headers } = to.requests.at(-1);
    for (const each of [first, second])
      expect(new Webhook(each).verify(body, headers)).toMatchObject({
        type: 'subscription.tested',
      });

    await page.getByRole('button', { name: 'More actions' }).click();
    await page.getByRole('menuitem', { name: 'Remove' }).click();
    await page.getByRole('button', { name: 'Remove' }).click();
    await expect(page.getByText('Nothing is sent anywhere')).toBeVisible();
  } finally {
    to.close();
  }
});

test('a supervisor chooses their email, and its link opens the work', async ({
  page,
  desk,
  pageFor,
}) => {
  const smtp = await startMailServer();
  try {
    const [maya, tom] = [await desk.person('supervisor'), await desk.person('supervisor')];
    const toms = await pageFor(tom);
    await toms.goto(`${desk.url}/`);
    await toms.getByRole('button', { name: new RegExp(tom.name) }).click();
    await toms.getByRole('menuitem', { name: 'Notifications' }).click();
    const byEmail = toms.getByRole('group', { name: /^By email/ });
    await expect(byEmail).toContainText('until an admin sets up a mail server');
    await expectAccessible(toms);

    await signIn(page, await desk.person('admin'));
    await page.goto('/settings/subscriptions');
    await page.getByRole('button', { name: 'Add a subscription' }).click();
    await page.getByLabel('Channel').selectOption('email');
    for (const [label, value] of Object.entries({
      Address: smtp.url,
      From: 'desk@example.com',
      User: 'desk',
      Password: smtp.password,
    })) {
      await page.getByLabel(label, { exact: true }).fill(value);
    }
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page.getByText('None in the last 30 days.')).toBeVisible();
    await page.keyboard.press('e');
    await page.getByLabel('Name').fill('Company mail');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page.getByRole('heading', { name: 'Company mail', exact: true })).toBeVisible();

    await byEmail.getByLabel('New work').uncheck();
    await toms.keyboard.press('ControlOrMeta+Enter');
    await expect(toms.getByText('Saved.')).toBeVisible();
    await ok(
      (await desk.key('agent')).post('/escalations', {
        case: 'c-2',
        trigger: 'customer_request',
        summary: 'A person, please.',
      }),
    );
    await expect(page.getByRole('table', { name: 'Deliveries' })).toContainText('Delivered');
    await expect(page.getByRole('table', { name: 'Deliveries' })).not.toContainText(tom.email);
    expect(smtp.mails).toMatchObject([{ envelope: [maya.email], user: 'desk' }]);

    await toms.goto(/http\S+/.exec(smtp.mails[0].text)[0]);
    await expect(toms.getByRole('button', { name: 'Claim' })).toBeVisible();
  } finally {
    smtp.close();
  }
});
