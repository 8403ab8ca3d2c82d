import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import { putType } from '@/lib/documents/document-types/put-type';
import { typeRules } from '@/lib/documents/document-types/schema';
import { setThresholds } from '@/lib/documents/document-types/set-thresholds';
import { setSampling } from '@/lib/sampling/set-sampling';
import { EXTRACTOR } from './post-room';

interface Declaration {
  name: string;
  rules: z.input<typeof typeRules>;
  /** For every field. Without one, each document is reviewed. */
  threshold?: number;
  /** A real type's first 300 documents are all samples, and the demo has far fewer. */
  sampleFloor: number;
}

const date = { kind: 'date', dateOrder: 'dmy' } as const;
const money = { kind: 'money', decimalMark: '.' } as const;

const declarations: Declaration[] = [
  {
    name: 'invoice',
    threshold: 0.9,
    sampleFloor: 8,
    rules: {
      fields: [
        { segment: 'supplier', required: true },
        { segment: 'invoice_number', kind: 'identifier', required: true },
        { segment: 'date', ...date, required: true },
        { segment: 'due_date', ...date },
        { segment: 'items[].description' },
        { segment: 'items[].quantity', kind: 'number' },
        { segment: 'items[].unit_price', ...money },
        { segment: 'items[].amount', ...money, required: true },
        { segment: 'subtotal', ...money },
        { segment: 'vat', ...money },
        { segment: 'total', ...money, required: true },
        { segment: 'iban', kind: 'identifier' },
      ],
      checks: [
        { kind: 'sum', add: ['items[].amount'], equals: 'subtotal' },
        { kind: 'sum', add: ['subtotal', 'vat'], equals: 'total' },
        { kind: 'date_order', earlier: 'date', later: 'due_date' },
      ],
      repeatKey: ['supplier', 'invoice_number'],
    },
  },
  {
    name: 'receipt',
    threshold: 0.85,
    sampleFloor: 14,
    rules: {
      fields: [
        { segment: 'company', required: true },
        { segment: 'address' },
        { segment: 'number', kind: 'identifier' },
        { segment: 'date', ...date, required: true },
        { segment: 'total', ...money, required: true },
      ],
      repeatKey: ['company', 'number'],
    },
  },
  {
    name: 'contract',
    sampleFloor: 1,
    rules: {
      fields: [
        { segment: 'customer', required: true },
        { segment: 'supplier', required: true },
        { segment: 'start_date', ...date, required: true },
        { segment: 'monthly_fee', ...money },
        { segment: 'liability_cap', ...money },
      ],
    },
  },
];

export async function declareTypes(ctx: Context): Promise<void> {
  for (const { name, rules, threshold, sampleFloor } of declarations) {
    const declared = typeRules.parse(rules);
    await putType(ctx, { name, ...declared });
    await setSampling(ctx, { name, floor: sampleFloor });
    if (threshold === undefined) continue;

    await setThresholds(ctx, {
      name,
      extractor: EXTRACTOR,
      changes: declared.fields.map(({ segment }) => ({ segment, confidence: threshold })),
      reason: 'Most of the errors in the validation set lie below this.',
    });
  }
}
