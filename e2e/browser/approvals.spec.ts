import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

const usd = (amount) => ({ amount, currency: 'USD' });
const cardOn = (page) => page.getByRole('region', { name: 'Proposal', exact: true });

async function propose(agent, params, action = 'refund') {
  const sent = { case: test.info().testId, trigger: 'policy_exception' };
  const { body } = await agent.post('/escalations', { ...sent, proposal: { action, params } });
  return { url: body.url, path: `/proposals/${body.proposal.id}` };
}

test('an admin sets limits, and two supervisors approve within them', async ({
  desk,
  page,
  pageFor,
}) => {
  const agent = await desk.key('agent');
  const maya = await desk.person('supervisor', { name: 'Maya Okafor' });
  const tom = await desk.person('supervisor', { name: 'Tom Achebe' });

  await signIn(page, await desk.person('admin'));
  await page.goto('/settings/approvals');
  for (const [button, amount] of [
    ['Edit when it takes two', '1000.00'],
    ['Edit the caps of Maya Okafor', '1500.00'],
  ]) {
    await page.getByRole('button', { name: button }).click();
    await page.getByLabel('Amount').fill(amount);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('three letters');
    await page.getByLabel('Currency').fill('usd');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('main')).toContainText(`$1,${amount.slice(1)}`);
  }
  await expectAccessible(page);

  const people = [{ name: 'Ann', age: 30 }, { name: 'Bo' }];
  const params = { ...usd('1800.00'), order: '007', memo: null, notify: true, people };
  const { url, path } = await propose(agent, params);
  await signIn(page, maya);
  await page.goto(url);
  await expect(cardOn(page)).toContainText('above your cap of $1,500.00. Transfer it to Tom');
  await expect(page.getByRole('button', { name: 'Approve $1,800.00' })).toBeDisabled();

  await page.keyboard.press('e');
  await page.getByLabel('Amount').fill('1400.005');
  await expect(page.getByRole('dialog')).toContainText('at most 2 decimals');
  await page.getByLabel('Amount').fill('1400.00');
  await page.getByLabel('Notify').selectOption('false');
  await page.getByRole('group', { name: 'People 1' }).getByLabel('Age').fill('31');
  await page.getByRole('button', { name: 'Remove People 2' }).click();
  await expect(page.getByRole('table', { name: 'Your changes' })).toContainText('Age3031');
  await expect(page.getByRole('button', { name: 'Approve $1,400.00' })).toBeEnabled();
  await page.getByLabel('Amount').press('ControlOrMeta+Shift+Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(cardOn(page)).toContainText('must come from another supervisor');

  const second = await pageFor(tom);
  await second.goto('/');
  await second.getByRole('region', { name: 'Second approvals' }).getByText('$1,400.00').click();
  await expect(cardOn(second)).toContainText('Has one of two approvals');

  const edited = {
    ...params,
    ...usd('1450.00'),
    notify: false,
    people: [{ name: 'Ann', age: 31 }],
  };
  const { params: first } = (await agent.get(path)).body;
  await maya.post(`${path}/decision`, {
    decision: 'edit',
    params: { ...first, ...usd('1450.00') },
    reason: 'With the bags.',
  });
  await expect(cardOn(second).getByRole('alert')).toContainText('A colleague edited');
  await expect(second.getByRole('button', { name: 'Approve $1,450.00' })).toBeDisabled();
  await second.getByRole('button', { name: 'I have read it' }).click();
  await expect(second.getByRole('button', { name: 'Approve $1,450.00' })).toBeEnabled();
  await second.keyboard.press('ControlOrMeta+Shift+Enter');

  const { body } = await agent.get(`${path}?wait=60`);
  expect([body.status, body.params]).toEqual(['approved', edited]);
  await expect(cardOn(page)).toContainText('Edited and approved');
  await expect(cardOn(page).getByText('With the bags.')).toHaveCount(1);
  await expect(page.getByRole('list', { name: 'Approvals' })).toContainText(/Maya.*With the bags/);
  await expect(page.getByText('Claimed by you')).toBeVisible();
});

test('an edit of a withdrawn proposal never lands on the one that replaces it', async ({
  desk,
  page,
}) => {
  const agent = await desk.key('agent');
  const refund = await propose(agent, usd('74.00'));
  await signIn(page, await desk.person('supervisor'));
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('**/escalations/*/check', (route) => answered.then(() => route.continue()));
  await page.goto(refund.url);
  await expect(cardOn(page)).toContainText('Checking amounts and identifiers…');
  await expect(page.getByRole('button', { name: 'Approve $74.00' })).toBeDisabled();
  answer();
  await expect(page.getByRole('button', { name: 'Approve $74.00' })).toBeEnabled();

  await cardOn(page).getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Amount').fill('50.00');

  await agent.post(`${refund.path}/withdraw`, { reason: 'She would like a voucher.' });
  const voucher = await propose(agent, usd('90.00'), 'voucher');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'The agent has withdrawn this proposal. She would like a voucher.',
  );
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Other proposals' })).toContainText('Voucher');
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await expect(cardOn(page)).toContainText('Withdrawn');

  await page.keyboard.press('n');
  await expect(page.getByRole('button', { name: 'Approve $90.00' })).toBeEnabled();
  expect((await agent.get(voucher.path)).body).toMatchObject({ status: 'pending', version: 1 });
});

test('an owner finds a gap, marks it as covered, and undoes that', async ({ desk, page }) => {
  const agent = await desk.key('agent');
  const supervisor = await desk.person('supervisor');
  for (const title of ['Cello', 'Parrot']) {
    const gap = { case: title, trigger: 'policy_gap', title, tags: ['cabin'] };
    const { id } = (await agent.post('/escalations', gap)).body;
    await supervisor.post(`/escalations/${id}/resolve`, { outcome: 'resolved', answer: '<b>Yes' });
  }

  await signIn(page, await desk.person('owner'));
  await page.goto('/policy-gaps');
  const gaps = page.getByRole('list', { name: 'Gaps' }).getByRole('listitem');
  await expect(gaps).toHaveText([/Parrot.*<b>Yes/, /Cello/]);
  await expectAccessible(page);

  await page.getByLabel('Choose all').check();
  await page.keyboard.press('/');
  await page.keyboard.type('cell');
  await expect(gaps).toHaveCount(1);
  await page.getByRole('button', { name: 'Mark as covered' }).click();
  await page.getByLabel('Where the policy is written').fill('Bags, section 7');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Covered 1', exact: true }).click();
  await expect(gaps).toHaveText([/Cello.*Bags, section 7/]);

  await page.getByRole('checkbox', { name: 'Cello' }).check();
  await page.keyboard.press('u');
  await expect(page.getByRole('link', { name: 'Not covered 2' })).toBeVisible();
});
