import { refundWindow } from '../fixtures/claims';
import { ok } from '../fixtures/migration';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

const markup = '<img src="https://remote.example/x.png">';
const in2019 = { period: { from: '2019', to: '2019' } };

test('an owner rules by keyboard, through a reload and late evidence', async ({ page, desk }) => {
  const [owner, agent] = [await desk.person(['owner', 'admin']), await desk.key('agent')];
  await ok(owner.put('/domains/billing-policy', { owners: [owner.email] }));
  const send = (...items: object[]) => ok(agent.post('/cases/ruled/claims', { items }));
  const text = `👨‍👩‍👧 返金は30日以内 ${markup}`;
  const { conflicts } = await send(
    refundWindow(30, {
      grade: 'verified',
      source: { name: 'Terms', url: 'https://example.com/t', text, excerpt: '30日以内' },
    }),
    refundWindow(14, {
      source: { name: 'Mail', url: 'javascript:void(0)', text, excerpt: '14日' },
    }),
    refundWindow(10, in2019),
    refundWindow(2, { unit: 'weeks' }),
  );
  const told = ok(agent.get(`/conflicts/${conflicts[0].id}?wait=60`));

  await signIn(page, owner);
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Conflicts' })).toContainText('1 with you');
  await page.getByRole('link', { name: 'Conflicts 1', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Choose a conflict' })).toBeVisible();
  await expect(page.getByRole('link', { name: /30 days or 14 days/ })).toBeVisible();
  await page.keyboard.press('j');

  const claims = page.getByRole('table', { name: 'Claims' });
  await expect(claims.getByRole('mark')).toHaveText('30日以内');
  await expect(claims.getByRole('row', { name: /^Excerpt/ })).toContainText(markup);
  await expect(claims).toContainText('Excerpt not found');
  await expect(claims.getByRole('link')).toHaveText([/^Terms/]);
  await expect(claims.getByRole('columnheader', { name: /Suggested/ })).toContainText('30 days');
  await expect(page.getByRole('region', { name: 'Other periods' })).toContainText('2019 10 days');
  await expect(page.getByText('(days and weeks) were not compared')).toBeVisible();
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await expectAccessible(page);

  await page.keyboard.press('1');
  await page.keyboard.press('r');
  await page.keyboard.type('The terms');
  await page.reload();
  await expect(page.getByRole('radio', { name: '30 days stands' })).toBeChecked();
  await expect(page.getByRole('textbox', { name: 'Reason' })).toHaveValue('The terms');
  await page.keyboard.press('r');
  await page.keyboard.type(' bind us.');

  await send(refundWindow(7, { grade: 'verified' }));
  await expect(page.getByText('New: 7 days, from Policy of 7 days')).toBeVisible();
  await expect(claims.getByRole('columnheader')).toHaveText([
    /A.*30 days/,
    /B.*14 days/,
    /C.*7 days/,
  ]);
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(page.getByRole('region', { name: 'Claim C' })).toContainText('7 days');
  await expect(page.getByRole('button', { name: 'Record ruling' })).toBeDisabled();
  await page.getByRole('button', { name: 'I have read it' }).press('Enter');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('region', { name: 'Rulings' })).toContainText('30 days stands.');
  await expect(page.locator('[data-body]')).toBeFocused();
  expect(await told).toMatchObject({ ruling: { reason: 'The terms bind us.' } });

  await page.getByRole('button', { name: 'Withdraw the ruling' }).click();
  await page.getByLabel('Why').fill('Those were last year’s terms.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('region', { name: 'Rulings' })).toContainText('last year’s terms');
  await expect(page.getByText('First choose a ruling and give a reason.')).toBeVisible();
});

test('a supervisor flags two statements, and prints the report', async ({ page, desk }) => {
  const agent = await desk.key('agent');
  const said = (statement: string) => ({ topic: 'Shop', statement, source: { name: 'Page' } });
  const items = [
    said('It is open.'),
    said('It has closed.'),
    refundWindow(10, in2019),
    refundWindow(30),
  ];
  const path = `/cases/${encodeURIComponent('shop/7 100%')}`;
  await ok(agent.post(`${path}/claims`, { items }));
  await ok(agent.post(`${path}/attempts`, { items: [{ outcome: 'failed', query: 'Hours' }] }));

  await signIn(page, await desk.person('supervisor'));
  await page.goto(path);
  await page.getByRole('button', { name: 'Flag a conflict' }).click();
  await page.getByRole('checkbox', { name: 'It is open.' }).check();
  await page.getByRole('checkbox', { name: 'It has closed.' }).check();
  await page.getByLabel('How they disagree').fill('It cannot be both.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(
    page.getByRole('link', { name: /Waits for a ruling by the supervisors/ }),
  ).toBeVisible();

  await page.getByRole('link', { name: 'Report' }).click();
  const section = (name: string) => page.getByRole('region', { name });
  await expect(section('Contested')).toContainText('It cannot be both.');
  await expect(section('Established').getByRole('list', { name: /by period/ })).toHaveText(
    /2019 10 days.*2026 30 days/,
  );
  await expect(section('Gaps in coverage')).toContainText('Hours');
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toHaveCount(0);
  const report = await page.getByRole('article').boundingBox();
  const paper = await page.evaluate(() => document.documentElement.scrollHeight);
  expect(paper).toBeGreaterThanOrEqual(Math.floor(report?.height ?? Infinity));
});
