import { DAY, later } from '@/lib/core/time';
import { Paper } from './paper';
import { day, money, pick, Press, type Printed } from './printed';
import { type Supplier, suppliers } from './suppliers';

export const DAYS_TO_PAY = 30;

const [LEFT, RIGHT] = [32, 388];
const columns = { description: LEFT + 8, quantity: 236, unit_price: 304, amount: RIGHT - 8 };
const ROW_HEIGHT = 22;
const LAST_ROW = 540;
const TOTALS_HEIGHT = 130;

const small = { size: 7.5, colour: '#666666' } as const;
const right = { align: 'right' } as const;

export function printInvoice(n: number, issued: Date, rows = 3 + (n % 3)): Printed {
  const press = new Press(new Paper(420, 594, { face: 'sans', size: 9.5 }));
  const supplier = pick(suppliers, n);
  printLetterhead(press, supplier);
  printParticulars(press, n, issued);

  let y = printColumnHeads(press.paper, supplier, 236);
  let subtotal = 0;
  for (let row = 0; row < rows; row++, y += ROW_HEIGHT) {
    if (y > LAST_ROW) {
      press.turn();
      y = printColumnHeads(press.paper, supplier, 40);
    }
    const [description, price] = pick(supplier.services, row);
    const quantity = 4 + (((n + 2) * (row + 7) * 5) % 37);
    subtotal += quantity * price;
    press.field(`items[${row}].description`, description, columns.description, y);
    press.field(`items[${row}].quantity`, String(quantity), columns.quantity, y, right);
    press.field(`items[${row}].unit_price`, money(price), columns.unit_price, y, right);
    press.field(`items[${row}].amount`, money(quantity * price), columns.amount, y, right);
    press.paper.rule(y + 7.5, LEFT, '#e5e5e5');
  }

  if (y + TOTALS_HEIGHT > LAST_ROW) {
    press.turn();
    y = 52;
  }
  printTotals(press, supplier, subtotal, y + 8);
  press.paper.type(`Please pay within ${DAYS_TO_PAY} days to`, LEFT, 522, small);
  press.field('iban', `XX${10 + (n % 80)} DEMO 0105 8800 ${5010 + n * 7}`, LEFT, 537);
  return press.finish('invoice');
}

function printLetterhead(press: Press, { name, address, colours: [colour] }: Supplier): void {
  const { paper } = press;
  paper.fill(0, 0, paper.width, 8, colour);
  paper.fill(LEFT, 38, 34, 34, colour);
  paper.type(name.charAt(0), LEFT + 17, 63, {
    face: 'serif',
    size: 24,
    bold: true,
    align: 'centre',
    colour: '#ffffff',
  });
  press.field('supplier', name, LEFT + 44, 53, { size: 16, bold: true, colour });
  paper.type(address, LEFT + 44, 69, small);
  paper.rule(92, LEFT);
}

function printParticulars(press: Press, n: number, issued: Date): void {
  const { paper } = press;
  paper.type('Invoice', LEFT, 130, { size: 22, bold: true });
  paper.type('Bill to', LEFT, 160, small);
  paper.type('Fictional Air', LEFT, 175, { bold: true });
  paper.type('Accounts Payable', LEFT, 189);
  paper.type('1 Terminal Way, Solway', LEFT, 203);

  const particulars = [
    ['invoice_number', 'Invoice number', `INV-${20_850 + n * 13}`],
    ['date', 'Date', day(issued)],
    ['due_date', 'Due', day(later(issued, DAYS_TO_PAY * DAY))],
  ] as const;
  for (const [line, [name, label, value]] of particulars.entries()) {
    paper.type(label, 236, 130 + line * 33, small);
    press.field(name, value, columns.amount, 130 + line * 33, right);
  }
}

/** Returns where the first row goes. */
function printColumnHeads(paper: Paper, { colours: [colour, pale] }: Supplier, y: number): number {
  const style = { size: 7.5, bold: true, colour };
  paper.fill(LEFT, y, RIGHT - LEFT, 20, pale);
  paper.type('Description', columns.description, y + 13, style);
  paper.type('Quantity', columns.quantity, y + 13, { ...style, ...right });
  paper.type('Unit price', columns.unit_price, y + 13, { ...style, ...right });
  paper.type('Amount', columns.amount, y + 13, { ...style, ...right });
  return y + 36;
}

function printTotals(press: Press, supplier: Supplier, subtotal: number, y: number): void {
  const { paper } = press;
  const [colour, pale] = supplier.colours;
  const vat = Math.round(subtotal / 5);
  paper.type('Subtotal', 236, y, small);
  press.field('subtotal', money(subtotal), columns.amount, y, right);
  paper.type('VAT at 20%', 236, y + 31, small);
  press.field('vat', money(vat), columns.amount, y + 31, right);

  const style = { size: 12, bold: true, colour };
  paper.fill(228, y + 47, RIGHT - 228, 28, pale);
  paper.type('Total £', 236, y + 65, style);
  press.field('total', money(subtotal + vat), columns.amount, y + 65, { ...style, ...right });
}
