import { allCorrect } from '../fixtures/documents';
import { watchedType } from '../fixtures/drift';
import { expectAccessible } from '../support/accessibility';
import { noteNotifications } from '../support/notifications';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

test('a QA lead is told of an alarm, recalls its documents and reviews one', async ({
  desk,
  page,
}) => {
  const lead = await desk.person('qa_lead', { name: 'Lena Ortiz' });
  const type = await watchedType(desk, lead, 'receipt');
  const [early] = await type.send(1, 'others');
  await type.label(allCorrect);
  const late = await type.send(3, 'others');
  await page.addInitScript(noteNotifications);
  await signIn(page, lead);

  await page.goto('/accuracy/alarms');
  await expect(page.getByRole('heading', { name: 'No drift alarm so far' })).toBeVisible();
  const watching = page.waitForResponse(/events.*type=.*drift/);
  await page.getByRole('button', { name: 'Desktop notifications' }).click();
  await watching;
  const wrong = await type.drift();
  await expect
    .poll(() => page.evaluate('notified'))
    .toEqual([expect.stringMatching(/^Drift alarm\..*receipt \/ total/)]);
  await expect(page.getByRole('table', { name: 'Drift alarms' })).toContainText('0.8, suspended');
  await expect(page.getByRole('link', { name: /^Accuracy/ })).toContainText('1');

  await page.getByRole('link', { name: 'Overview' }).click();
  await page.getByRole('link', { name: /Recall its documents/ }).click();
  const question = (name: string) => page.getByRole('heading', { name });
  await expect(question('Recall 3 documents accepted since the likely change?')).toBeVisible();
  await expect(page.getByRole('row', { name: wrong[0] })).toContainText(/9\.00\s*8\.00/);
  await expect(page.getByRole('img', { name: /rose from 0 to 5\.4/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Drift score as a table' }).click();
  await expect(page.getByRole('cell', { name: 'Wrong', exact: true })).toHaveCount(5);

  await page.getByLabel('Since activation').click();
  await expect(question('Recall 4 documents accepted since activation?')).toBeVisible();
  await page.getByLabel(`Choose ${early}`, { exact: true }).check();
  await page.getByLabel('Reason').fill('The till prints a new layout.');
  await page.getByRole('button', { name: 'Recall 1 chosen' }).click();
  await expect(page.getByRole('button', { name: 'Recall all 3' })).toBeVisible();
  await expect(page.getByRole('link', { name: late[0] })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(question('This drift alarm is closed')).toBeVisible();
  await expect(page.getByText('0 of 4 recalled documents reviewed')).toBeVisible();

  await page.goto('/reviews?queue=risk');
  await expect(page.getByText('Lena Ortiz wrote: The till prints a new layout.')).toBeVisible();
  await expect(page.getByText('Its threshold is suspended by drift')).toBeVisible();
  await page.keyboard.press('c');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect
    .poll(async () => (await lead.get(`/documents/${early}`)).body.fields)
    .toMatchObject([{ checked: true, finalValue: '9.00' }, { checked: false }]);

  await page.goto(`/documents/${early}`);
  await expect(page.getByRole('list', { name: 'History' })).toContainText(
    /Lena Ortiz recalled it for review.*reviewed it/,
  );
});

test('an alarm that is closed without a recall still shows on Accuracy', async ({ desk, page }) => {
  const lead = await desk.person('qa_lead', { name: 'Ravi Shah' });
  const type = await watchedType(desk, lead, 'slip');
  const [accepted] = await type.send(1, 'others');
  await type.drift();
  await signIn(page, lead);

  await page.goto(`/accuracy/alarms/${type.total}`);
  await page.getByLabel('Reason').fill('The sender checks totals itself.');
  await page.getByRole('button', { name: 'Close without recalling' }).click();
  await expect(page.getByText('Ravi Shah closed it')).toBeVisible();
  await expect(page.getByRole('link', { name: accepted, exact: true })).toBeVisible();

  await page.getByRole('link', { name: 'Production' }).click();
  await expect(page.getByText(/thresholds? (is|are) suspended by drift/)).toBeVisible();
  await expect(page.locator('p', { hasText: 'now goes to review' })).toContainText('slip / total');

  await type.label([{ name: 'date', verdict: 'unreadable' }], {
    fields: [{ name: 'date', value: '2026-03-01', confidence: 0.9 }],
  });
  await expect(page.getByRole('row', { name: 'slip / date' }).getByText('†')).toHaveCount(2);
  await page.goto('/accuracy/extractors?documentType=slip');
  await expect(page.getByRole('table', { name: 'Extractors of slip' }).getByText('†')).toHaveCount(
    2,
  );

  const changes = [{ segment: 'total', confidence: 0.9 }];
  await lead.post('/document-types/slip/thresholds', { changes, reason: 'Stricter now.' });
  await page.goto('/accuracy/report?documentType=slip');
  await expect(page.getByRole('table', { name: 'Alarms' })).toContainText(
    /slip \/ total.*0 documentsClosed .* by Ravi Shah.*“The sender checks totals itself\.”/,
  );
  await expect(page.getByRole('table', { name: 'Thresholds' })).toContainText(
    'Reason given by Ravi Shah: “Stricter now.”',
  );
});
