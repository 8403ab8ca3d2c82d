import { refundEscalation } from '../fixtures/refund-escalation';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

test('a supervisor corrects a fact, and the agent can only dispute it', async ({ desk, page }) => {
  const agent = await desk.key('agent');
  const fee = { issue: 'Bag', name: 'Fee', currency: 'USD', source: 'billing' };
  const report = (value) => agent.post('/cases/bag/facts', { items: [{ ...fee, value }] });
  const { url } = (
    await agent.post('/escalations', {
      case: 'bag',
      trigger: 'no_progress',
      facts: [
        { ...fee, value: '50.00' },
        { name: 'Call back', value: 'Today', kind: 'promise' },
      ],
      candidates: [
        { name: 'Sam Rivera', postcode: '78701' },
        { name: 'Sam Rivera', postcode: '10027' },
      ],
    })
  ).body;
  await signIn(page, await desk.person('supervisor', { name: 'Maya Okafor' }));
  await page.goto(url);

  const matches = page.getByRole('region', { name: 'Matching customers' });
  await expect(matches).toContainText('Ask for another identifier, such as their postcode');
  await expect(matches.getByRole('row', { name: /Postcode/ })).toContainText(
    'All differ7870110027',
  );
  const panel = page.getByRole('complementary', { name: 'Case' });
  await expect(panel).toContainText('Promised to the customerCall backToday');

  const bag = panel.getByRole('group', { name: 'Bag', exact: true });
  const dialog = page.getByRole('dialog');
  await bag.getByRole('button', { name: 'Correct Fee' }).click();
  await dialog.getByLabel('Value').fill('50,01');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('digits and a point');
  await dialog.getByLabel('Value').fill('50.01');
  await report('49.00');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('has set “Fee” to 49.00 USD');
  await dialog.getByRole('button', { name: 'Replace it' }).click();
  await expect(bag).toContainText(/Fee\$50\.01.*Corrected by Maya OkaforWas \$49\.00/);

  await report('48.00');
  await expect(bag).toContainText(/Fee\$50\.01.*Disputed\. The agent says \$48\.00/);
  await bag.getByText('Was $49.00').click();
  await expect(bag.getByRole('list', { name: 'History of Fee' })).toContainText('$50.00');
  await expectAccessible(page);
  await bag.getByRole('button', { name: 'Accept it' }).click();
  await expect(bag).toContainText('Fee$48.00');
  await expect(bag).not.toContainText('Disputed');

  await bag.getByRole('button', { name: /status of Bag/ }).click();
  await page.getByRole('menuitemradio', { name: 'Resolved' }).click();
  await expect(bag).toContainText('Resolved');
  await panel.getByRole('button', { name: 'Add an issue' }).click();
  await dialog.getByLabel('Name').fill('Seat');
  await page.keyboard.press('Enter');
  await panel.getByRole('button', { name: 'Add a fact' }).click();
  await dialog.getByLabel('Name').fill('Row');
  await dialog.getByLabel('Value').fill('<b>12A</b>');
  await dialog.getByLabel('Issue').fill('Seat');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(panel.getByRole('group', { name: 'Seat' })).toContainText(
    /<b>12A<\/b>.*Added by Maya/,
  );

  await matches.getByRole('button', { name: 'This is the customer: match 2' }).click();
  await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(0);
  await dialog.getByLabel('Name').check();
  await expect(dialog.getByRole('status')).toContainText('also fits another match');
  await dialog.getByLabel('Postcode').check();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(panel.getByRole('region', { name: 'Customer' })).toContainText('10027');
  await expect(matches).toBeHidden();

  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(page.getByRole('button', { name: 'Case 1 promise' })).toBeVisible();
});

test('a case is found by any key, and its page shows all of it', async ({ desk, page }) => {
  const key = '注文/50%25 off?#1 100%';
  const agent = await desk.key('agent');
  await agent.post('/escalations', refundEscalation(key));
  const fields = [{ name: 'total', value: '740.00' }];
  await agent.post('/documents', {
    documents: [{ id: 'inv-1', documentType: 'invoice', case: key, fields }],
  });
  const items = Array.from({ length: 30 }, (_, n) => ({
    issue: 'Lines',
    name: `Line ${n}`,
    value: n,
    kind: n === 29 ? 'promise' : 'text',
  }));
  await agent.post(`/cases/${encodeURIComponent(key)}/facts`, { items });
  await signIn(page, await desk.person(['supervisor', 'reviewer']));

  const panel = page.getByRole('complementary', { name: 'Case' });
  await page.goto('/reviews');
  await expect(panel).toContainText('Charged$740.00');
  await expect(panel.getByText('Line 29')).toBeVisible();
  await panel.getByRole('button', { name: 'Show 9 more facts' }).click();
  await expect(panel.getByText('Line 28')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Search commands' }).fill('文/50%');
  await expect(page.getByRole('option', { name: key })).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Case ${key}`);
  await page.reload();
  await expect(page.getByRole('table', { name: 'Documents' })).toContainText('inv-1');
  await expect(page.getByRole('region', { name: 'Transcript' })).toBeVisible();

  await page.getByText('What the agent is given').click();
  await panel.getByRole('button', { name: 'Edit the rules' }).click();
  await page.getByRole('textbox', { name: 'Rules' }).fill('Reply in French\n\nNo vouchers');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('figure', { name: 'context block' })).toContainText(
    '- Reply in French\n- No vouchers',
  );
  await expectAccessible(page);

  await page.getByRole('table', { name: 'Escalations' }).getByRole('link').click();
  await expect(page).toHaveURL(/\/escalations\//);
  await panel.getByRole('link', { name: key }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Case ${key}`);

  await page.goto('/cases/100%');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('There is no case "100%"');
});
