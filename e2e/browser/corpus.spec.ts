import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { DocumentView } from '@/lib/documents/schema';
import { sameValue } from '@/lib/documents/values';
import { accuracy, send } from '../fixtures/documents';
import { expect, sharedData, signIn, test } from '../support/playwright';

const extractions = sharedData('extractions');
test.skip(extractions.missing, extractions.reason);

const inCorpus = (name: string): string => path.join(extractions.path, 'corpus', name);

interface Labelled {
  id: string;
  fields: { name: string; value: string; truth: string }[];
}

/** The rows of the table that comes with the corpus: its group, labels and accuracy. */
function publishedFigures(): Record<string, [number, number]> {
  const sources = readFileSync(path.join(extractions.path, 'SOURCES.md'), 'utf8');
  const rows = sources.matchAll(/^\| (.+?)(?: \(\d+ documents\))? \| (\d+) \| ([\d.]+) \|/gm);
  return Object.fromEntries(
    [...rows].map(([, group, labels, share]) => [group, [Number(labels), Number(share)]]),
  );
}

test('the imported corpus gives its published accuracy', async ({ desk, page }) => {
  const imported = await desk.cli([
    'import',
    inCorpus('invoices.jsonl'),
    inCorpus('receipts.jsonl'),
  ]);
  expect(imported.code, imported.stderr).toBe(0);

  const lead = await desk.person('qa_lead');
  const { overall, types } = await accuracy(lead, 'basis=validation');
  const rates = [
    { group: 'all', ...overall },
    ...types.flatMap(({ documentType, accuracy, fields }) => [
      { group: documentType, ...accuracy },
      ...fields.map(({ name, accuracy }) => ({ group: `${documentType} / ${name}`, ...accuracy })),
    ]),
  ];
  const figures = rates.map((each) => [
    each.group,
    [each.labels, Number(each.estimate?.toFixed(4))],
  ]);
  expect(Object.fromEntries(figures)).toEqual(publishedFigures());

  await signIn(page, lead);
  await page.goto('/accuracy');
  await page.getByRole('link', { name: 'See the validation figures' }).click();
  await expect(page.getByRole('region', { name: 'Overall' })).toContainText(/76\.8%.*2,646 labels/);
  await expect(page.getByRole('region', { name: 'Worst segment' })).toContainText(
    /receipt \/ address.*35\.2%.*290 labels/,
  );
});

test('20 real receipts are corrected without the mouse, and the API has the corrections', async ({
  desk,
  page,
}) => {
  const imageOf = (id: string): string => inCorpus(`images/${id}.jpg`);
  const hasScan = ({ id }: { id: string }): boolean => existsSync(imageOf(id));
  const receipts = readFileSync(inCorpus('receipts.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line): Labelled => JSON.parse(line))
    // Those that come with their scan go first.
    .sort((one, other) => Number(hasScan(other)) - Number(hasScan(one)))
    .slice(0, 20);
  expect(receipts).toHaveLength(20);

  const agent = await desk.key('agent');
  for (const { id, fields, ...receipt } of receipts) {
    await send(agent, { ...receipt, id, fields: fields.map(({ truth, ...field }) => field) });
    if (hasScan({ id })) await agent.put(`/documents/${id}/file`, readFileSync(imageOf(id)));
  }

  await signIn(page, await desk.person('reviewer'));
  await page.goto('/reviews?queue=risk');
  const shownId = page.getByRole('main').getByText(/^sroie-\d+$/);
  for (let done = 0; done < receipts.length; done++) {
    const id = await shownId.innerText();
    if (hasScan({ id }))
      await expect(page.getByRole('img', { name: `Page 1 of receipt ${id}` })).toBeVisible();
    for (const { value, truth } of receipts.find((each) => each.id === id)?.fields ?? []) {
      if (sameValue(value, truth)) await page.keyboard.press('Enter');
      else {
        await page.keyboard.press('e');
        await page.keyboard.insertText(truth);
        await page.keyboard.press('Enter');
      }
    }
    await page.keyboard.press('Control+Enter');
    await expect(page.getByRole('main').getByText(id, { exact: true })).toBeHidden();
  }
  await expect(page.getByRole('heading', { name: 'The risk queue is empty' })).toBeVisible();

  for (const { id, fields } of receipts) {
    const { body } = await agent.get<DocumentView>(`/documents/${id}`);
    expect(body.fields).toMatchObject(
      fields.map(({ name, value, truth }) => ({ name, value, finalValue: truth, checked: true })),
    );
  }
});
