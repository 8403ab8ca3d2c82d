import { endpoints } from '@/lib/http/endpoints';
import { declareCutover, exception, Move, ok } from '../fixtures/migration';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test('a supervisor marks an escalation, makes it an example, and sees both counted', async ({
  page,
  desk,
}) => {
  const [agent, maya] = [await desk.key('agent'), await desk.person('supervisor')];
  const ticket = { url: 'https://help.example/t/7', system: 'Zendesk', id: 7 };
  const { id } = await ok(
    agent.post('/escalations', {
      case: 'c-1',
      trigger: 'no_progress',
      summary: 'They lost a receipt.',
      ticket,
    }),
  );
  await ok(maya.post(`/escalations/${id}/resolve`, { outcome: 'resolved' }));
  await ok(agent.post('/cases/c-1/costs', { amount: '0.042', currency: 'USD' }));
  const save = async () => {
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  };

  await signIn(page, maya);
  await page.goto(`/escalations/${id}`);
  await expect(page.getByRole('link', { name: 'Zendesk 7' })).toHaveAttribute('href', ticket.url);
  await page.getByRole('button', { name: 'Mark as unnecessary' }).click();
  await page.keyboard.type('Send the receipt again.');
  await save();
  await expect(page.getByRole('button', { name: 'Mark as unnecessary' })).toBeHidden();
  await page.getByRole('button', { name: 'Make it an example' }).click();
  await expect(page.getByLabel('The agent should')).toHaveValue('resolve');
  await expectAccessible(page);
  await save();

  await page.getByRole('link', { name: 'Criteria' }).click();
  await expect(page.getByRole('list', { name: 'Examples' })).toContainText('They lost a receipt.');
  await page.getByRole('button', { name: 'Remove example 1' }).click();
  await save();
  await page.getByRole('button', { name: 'Edit guidance' }).click();
  await page.getByLabel('Rules').fill('Never promise a date.');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Edit guidance' }).click();
  await expect(page.getByLabel('Rules')).toHaveValue('Never promise a date.');
  const colleague = await desk.person('supervisor');
  await ok(
    colleague.post('/criteria/examples', {
      situation: 'A colleague’s.',
      decision: 'resolve',
      reasoning: 'Kept.',
    }),
  );
  await expect(page.getByText('A colleague’s.')).toBeVisible();
  await expect(page.getByRole('dialog')).not.toContainText('It has changed since');
  const theirs = await ok(colleague.get('/criteria'));
  await ok(colleague.put('/criteria', { ...theirs, guidance: ['Be brief.'] }));
  await expect(page.getByRole('dialog')).toContainText('Saving replaces this:Be brief.');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('dialog')).toContainText(
    `${colleague.name} has changed the criteria`,
  );
  await save();
  await expectAccessible(page);
  const { prompt } = await ok(agent.get('/criteria'));
  expect(prompt).toMatch(
    /Never promise a date.*They lost a receipt.*Send the receipt again.*A colleague’s/s,
  );
  expect(prompt).not.toContain('ridiculous');

  await page.getByRole('link', { name: 'Scorecard' }).click();
  await expect(page.getByRole('row', { name: 'No progress 1 1' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'What it costs' })).toContainText('$0.042');
  await expectAccessible(page);
  await ok(agent.post('/escalations', { case: 'c-2', trigger: 'no_progress' }));
  await page.keyboard.press('r');
  await expect(page.getByRole('row', { name: 'No progress 2 1' })).toBeVisible();
});

test('an owner reads what agents saved, links a ticket and marks a hold false', async ({
  page,
  desk,
}) => {
  const team = await declareCutover(desk);
  const move = await Move.ready(team);
  await move.reconcile('A', 13, exception);
  await ok(
    team.agent.post(`/cases/${move.case}/checkpoints`, {
      agent: 'reconciler',
      kind: 'scratchpad',
      name: 'Late fees',
      content: '<b>Posted late</b>',
    }),
  );

  await signIn(page, team.owner);
  await page.goto(`/cases/${move.case}`);
  await page.getByText('Late fees').click();
  await expect(page.getByRole('row', { name: /reconciler/ })).toContainText('<b>Posted late</b>');
  await page.getByRole('button', { name: 'Link a ticket' }).click();
  await page.getByLabel('Address').fill('https://help.example/t/8');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Helpdesk ticket' })).toContainText('help.example');
  await expectAccessible(page);

  await page.goto((await move.holds())[0].url);
  await page.getByRole('button', { name: 'This hold was not needed' }).click();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('Marked false by Dana Owner')).toBeVisible();
  await page.getByRole('button', { name: 'Take the mark back' }).click();
  await expect(page.getByRole('button', { name: 'This hold was not needed' })).toBeVisible();
  expect(await move.holds()).toMatchObject([{ markedFalse: null }]);
});

test('an admin maps a tool, and browses the API without the internet', async ({ page, desk }) => {
  const admin = await desk.person('admin');
  await ok(admin.put('/actions/deploy', {}));
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).origin));

  await signIn(page, admin);
  await page.goto('/settings/agents');
  await expect(page.getByRole('figure', { name: 'hook settings' })).toContainText(
    `${desk.url}/api/hooks/claude-code`,
  );
  await page.getByRole('button', { name: 'Map a tool' }).click();
  await page.getByLabel('Tool', { exact: true }).fill('Bash');
  await page.getByLabel('Action', { exact: true }).selectOption('deploy');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('row', { name: /Bash anything deploy/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Remove the rule for Bash' }).click();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('No tool is mapped')).toBeVisible();

  await page.getByRole('main').getByRole('link', { name: 'API reference' }).click();
  await expect(page.getByRole('navigation', { name: 'Endpoints' }).getByRole('button')).toHaveCount(
    endpoints.length + 1,
  );
  await page.getByText('Members of facts').click();
  await expect(page.getByText('Makes it money.')).toBeVisible();
  await page.keyboard.press('/');
  await page.keyboard.type('gate authori');
  await page.keyboard.press('Enter');
  await page.keyboard.press('j');
  await expect(
    page.getByRole('heading', { name: 'Authorise one operation, at the moment of action' }),
  ).toBeVisible();
  await expect(page).toHaveURL(/endpoint=postGateAuthorize/);
  await expectAccessible(page);
  expect([...hosts]).toEqual([desk.url]);
});

test('a draft of an example shows the colleague’s edit that it would replace', async ({
  page,
  desk,
}) => {
  const [maya, colleague] = [await desk.person('supervisor'), await desk.person('supervisor')];
  const edit = page.getByRole('button', { name: 'Edit example 1' });
  await signIn(page, maya);
  await page.goto('/criteria');
  await edit.click();
  await page.getByLabel('Why').fill('Mine.');
  await page.keyboard.press('Escape');

  const criteria = await ok(colleague.get('/criteria'));
  criteria.examples[0].reasoning = 'Theirs.';
  await ok(colleague.put('/criteria', criteria));
  await expect(page.getByRole('list', { name: 'Examples' })).toContainText('Theirs.');
  await edit.click();
  await expect(page.getByLabel('Why')).toHaveValue('Mine.');
  await expect(page.getByRole('dialog')).toContainText(/Saving replaces this:.*Theirs\./s);
  await page.getByRole('button', { name: 'Start again from this' }).click();
  await expect(page.getByLabel('Why')).toHaveValue('Theirs.');
});
