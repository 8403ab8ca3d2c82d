import type { Box } from '@/lib/documents/schema';
import { Paper } from './paper';

export interface Printed {
  paper: Paper;
  /** What truly stands on it. */
  fields: { name: string; truth: string; box: Box }[];
}

/** All fictional. */
const shops = [
  ['HARBOUR LIGHT CAFE', '18 Quay Road, Port Ellery'],
  ['MILLBROOK HARDWARE', '105 Kiln Lane, Millbrook'],
  ['OSIER BOOKS & PAPER', '50 Bell Street, Osier Hill'],
  ['GATE 8 PROVISIONS', 'Pier B, Solway Airport'],
  ['LINDEN FUEL STOP', '810 Old Toll Road, Linden'],
] as const;
const goods = ['Coffee', 'Notebook', 'Batteries', 'Sandwich', 'Packing tape', 'Water', 'Road map'];
const suppliers = ['Solway Catering Ltd', 'Bluebell Linen Co', 'Orlo Ground Services'];
const services = ['Crew meals', 'Cabin cleaning', 'Blanket laundry', 'De-icing', 'Baggage carts'];

function pick<Item>(items: readonly Item[], n: number): Item {
  return items[n % items.length] as Item;
}

const money = (cents: number): string => (cents / 100).toFixed(2);
const dateOf = (n: number): string =>
  new Date(Date.UTC(2026, 8, 1 + ((n * 7) % 90))).toISOString().slice(0, 10);

function start(width: number, height: number) {
  const paper = new Paper(width, height);
  const fields: Printed['fields'] = [];
  const field = (name: string, ...[truth, ...place]: Parameters<Paper['type']>): void =>
    void fields.push({ name, truth, box: paper.type(truth, ...place) });
  paper.type('A fictional document', width / 2, height - 22, { size: 8, align: 'centre' });
  return { paper, fields, field };
}

export function printReceipt(n: number): Printed {
  const { paper, fields, field } = start(240, 380);
  const [company, address] = pick(shops, n);
  field('company', company, 120, 44, { size: 15, bold: true, align: 'centre' });
  field('address', address, 120, 66, { align: 'centre' });
  paper.rule(84, 18);
  paper.type('Receipt no', 18, 106);
  field('number', `R-${50_180 + n * 37}`, 222, 106, { align: 'right' });
  paper.type('Date', 18, 128);
  field('date', dateOf(n), 222, 128, { align: 'right' });
  paper.rule(144, 18);

  let total = 0;
  for (let line = 0; line < 4; line++) {
    const cents = 150 + (((n + 3) * (line + 5) * 35) % 1400);
    total += cents;
    paper.type(pick(goods, n + line * 2), 18, 168 + line * 18);
    paper.type(money(cents), 222, 168 + line * 18, { align: 'right' });
  }
  paper.rule(240, 18);
  paper.type('TOTAL', 18, 266, { size: 14, bold: true });
  field('total', money(total), 222, 266, { size: 14, bold: true, align: 'right' });
  paper.type('Paid by card', 18, 288);
  paper.type('Thank you', 120, 330, { align: 'centre' });
  return { paper, fields };
}

export function printInvoice(n: number): Printed {
  const { paper, fields, field } = start(380, 500);
  field('seller', pick(suppliers, n), 30, 52, { size: 15, bold: true });
  paper.type('Invoice', 30, 90);
  field('invoice_number', `INV-${20_850 + n * 13}`, 110, 90);
  paper.type('Date', 30, 120);
  field('date', dateOf(n), 110, 120);
  paper.type('Bill to', 30, 150);
  paper.type('Fictional Air, Accounts Payable', 110, 150);
  paper.rule(176, 30);

  let net = 0;
  for (let line = 0; line < 3; line++) {
    const cents = 8000 + (((n + 2) * (line + 7) * 1850) % 90_000);
    net += cents;
    paper.type(pick(services, n + line), 30, 202 + line * 22);
    paper.type(money(cents), 350, 202 + line * 22, { align: 'right' });
  }
  paper.rule(266, 30);
  paper.type('VAT 20%', 200, 294);
  field('vat', money(net / 5), 350, 294, { align: 'right' });
  paper.type('Total', 200, 326, { size: 13, bold: true });
  field('total', money(net + net / 5), 350, 326, { size: 13, bold: true, align: 'right' });
  paper.type('Pay within 30 days to', 30, 400);
  field('iban', `XX${10 + (n % 80)} DEMO 0105 8800 ${5010 + n * 7}`, 30, 418);
  return { paper, fields };
}
