import { addFacts } from '@/lib/cases/add-to-case';
import { newFacts } from '@/lib/cases/schema';
import type { Context } from '@/lib/core/operation';
import { attachFile } from '@/lib/documents/document-file';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import type { FieldVerdict } from '@/lib/reviews/schema';
import { submitReview } from '@/lib/reviews/submit-review';
import { takeNextReview } from '@/lib/reviews/take-next';
import type { Stage } from '../stage';
import { misread } from './misread';
import { toPdf } from './paper';
import { type Printed, printInvoice, printReceipt } from './printed';

interface Original extends Printed {
  id: string;
  documentType: string;
  case?: string;
  flags?: string[];
}

const DAY = 24 * 60;

/** A fictional airline's accounts desk: crew receipts and suppliers' invoices. */
export async function tellExtraction({ people, addKey, as }: Stage): Promise<void> {
  const agent = await addKey('accounts-agent', 'agent');

  const labelled = [...originals('receipt', 500, 120), ...originals('invoice', 500, 80)];
  await receiveDocuments(as(people.qa_lead, 5 * DAY), {
    documents: labelled.map((original) => extract(original, { withTruth: true })),
  });

  const earlier = [...originals('receipt', 1, 20), ...originals('invoice', 1, 12)];
  await send(as(agent, 2 * DAY), earlier);
  for (const [done] of earlier.entries()) {
    await reviewNext(as(people.reviewer, DAY - 2 * done), earlier);
  }

  const disputed = { ...original('invoice', 17), case: 'purchase-2210', flags: ['contradictory'] };
  const ordered = { name: 'Ordered', value: '1180.00', currency: 'GBP', source: 'purchasing' };
  await addFacts(as(agent, 41), { key: disputed.case, ...newFacts.parse({ items: [ordered] }) });
  await send(as(agent, 40), [
    ...originals('receipt', 21, 9),
    ...originals('invoice', 13, 4),
    disputed,
  ]);
}

function original(documentType: 'receipt' | 'invoice', n: number): Original {
  const print = documentType === 'receipt' ? printReceipt : printInvoice;
  return { id: `${documentType}-${1000 + n}`, documentType, ...print(n) };
}

function originals(documentType: 'receipt' | 'invoice', first: number, count: number): Original[] {
  return Array.from({ length: count }, (_, n) => original(documentType, first + n));
}

function extract({ paper, fields, ...document }: Original, { withTruth = false } = {}): object {
  return {
    ...document,
    extractor: 'v3',
    fields: fields.map((field) => ({
      ...field,
      ...misread(document.id, field),
      truth: withTruth ? field.truth : undefined,
    })),
  };
}

async function send(ctx: Context, batch: Original[]): Promise<void> {
  await receiveDocuments(ctx, { documents: batch.map((each) => extract(each)) });
  for (const { id, paper } of batch) await attachFile(ctx, { id, bytes: toPdf(paper) });
}

async function reviewNext(ctx: Context, batch: Original[]): Promise<void> {
  const { review } = await takeNextReview(ctx, { queue: 'sample' });
  const seen = batch.find(({ id }) => id === review?.document.id);
  if (!review || !seen) throw new Error('The sample queue has none of the demo’s documents.');

  const fields = seen.fields.map((field): FieldVerdict => {
    const { name, truth } = field;
    return misread(seen.id, field).value === truth
      ? { name, verdict: 'correct' }
      : { name, verdict: 'corrected', value: truth };
  });
  await submitReview(ctx, { id: review.id, fields });
}
