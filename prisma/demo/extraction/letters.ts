import { DAY, later } from '@/lib/core/time';
import type { Letter } from './post-room';
import { printContract, writeContract } from './print-contract';
import { DAYS_TO_PAY, printInvoice } from './print-invoice';
import { printReceipt } from './print-receipt';
import type { Printed } from './printed';

export const PURCHASE_CASE = 'purchase-2210';

/** The post of a fictional airline's accounts desk, in the order in which the story sends it. */
export function writeLetters(now: Date) {
  const daysAgo = (days: number): Date => later(now, -days * DAY);
  const receipt = (n: number): Printed => printReceipt(n, daysAgo(4 + (n % 20)));
  const invoice = (n: number, rows?: number): Printed =>
    printInvoice(n, daysAgo(4 + (n % 20)), rows);

  return {
    labelled: [...run(receipt, 500, 120), ...run(invoice, 500, 40)],
    firstSamples: [
      ...run(receipt, 1, 14),
      ...run(invoice, 1, 8),
      printContract(0, daysAgo(40)),
    ].map(sample),
    plain: [...run(receipt, 15, 6), ...run(invoice, 9, 4)].map((each) => troubled(each)),

    amended: troubled(receipt(21), { total: { confidence: 0.58 } }),
    rejected: troubled(stamped(invoice(13), 'VOID', 150, 150), { total: { confidence: 0.66 } }),
    queried: troubled(stamped(invoice(14), 'PAID', 150, 150), { total: { confidence: 0.72 } }),

    today: [
      smudged(printInvoice(17, daysAgo(DAYS_TO_PAY - 1), 5), later(now, DAY)),
      {
        ...troubled(invoice(16), { total: { confidence: 0.84 } }),
        case: PURCHASE_CASE,
        flags: ['over its purchase order'],
      },
      troubled(stamped(invoice(10), 'COPY', 150, 150)),
      troubled(invoice(18), { invoice_number: { value: null } }),
      troubled(invoice(20, 34), {
        'items[6].description': { value: 'Pushbock', confidence: 0.61 },
        'items[25].quantity': { confidence: 0.74 },
        total: { confidence: 0.88 },
      }),
      troubled(receipt(22), { company: { value: '0SIER BOOKS & PAPER', confidence: 0.57 } }),
      troubled(receipt(23), { date: { confidence: 0.79 }, total: { confidence: 0.83 } }),
      troubled(printContract(2, daysAgo(-14)), { term: { value: '86 months', confidence: 0.64 } }),
      troubled(writeContract(1, daysAgo(-30)), { notice: { value: '90', confidence: 0.7 } }),
      ...[...run(receipt, 24, 4), ...run(invoice, 21, 2)].map(sample),
    ],
  } satisfies Record<string, Letter | Letter[]>;
}

function run(print: (n: number) => Printed, first: number, count: number): Printed[] {
  return Array.from({ length: count }, (_, n) => print(first + n));
}

function sample(printed: Printed): Letter {
  return { ...printed, isSample: true };
}

function troubled(printed: Printed, trouble: Letter['trouble'] = {}): Letter {
  return { ...printed, trouble };
}

function stamped(printed: Printed, word: string, x: number, y: number): Printed {
  printed.papers[0]?.stamp(word, x, y);
  return printed;
}

/** An amount under a stamp is misread, so the sum fails. Its due date puts it first in the queue. */
function smudged(printed: Printed, dueAt: Date): Letter {
  const name = 'items[0].amount';
  const truth = printed.fields.find((field) => field.name === name)?.truth ?? '';
  const value = truth.replace(/\d/, (digit) => (digit === '8' ? '3' : '8'));
  return {
    ...stamped(printed, 'RECEIVED', 296, 292),
    trouble: { [name]: { value, confidence: 0.41 }, iban: { confidence: 0.86 } },
    dueAt,
  };
}
