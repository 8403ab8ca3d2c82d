import { Paper } from './paper';
import { day, money, pick, Press, type Printed } from './printed';

/** All fictional. */
const shops = [
  ['HARBOUR LIGHT CAFE', '18 Quay Road, Port Ellery', 'Flat white', 'Soup', 'Toastie', 'Scone'],
  ['MILLBROOK HARDWARE', '105 Kiln Lane, Millbrook', 'Torch', 'Batteries', 'Tape', 'Gloves'],
  ['OSIER BOOKS & PAPER', '50 Bell Street, Osier Hill', 'Logbook', 'Pens', 'Map', 'Folders'],
  ['GATE 8 PROVISIONS', 'Pier B, Solway Airport', 'Water', 'Sandwich', 'Fruit', 'Ear plugs'],
  ['LINDEN FUEL STOP', '810 Old Toll Road, Linden', 'Screenwash', 'Coffee', 'Car wash', 'Oil'],
] as const;

const [LEFT, MIDDLE, RIGHT] = [18, 120, 222];

export function printReceipt(n: number, issued: Date): Printed {
  const press = new Press(new Paper(240, 390));
  const { paper } = press;
  const [company, address, ...goods] = pick(shops, n);
  const tear = (y: number): unknown => paper.type('-'.repeat(34), LEFT, y, { colour: '#737373' });

  paper.fill(0, 0, paper.width, paper.height, '#faf8f2');
  press.field('company', company, MIDDLE, 44, { size: 15, bold: true, align: 'centre' });
  press.field('address', address, MIDDLE, 66, { align: 'centre' });
  tear(86);
  paper.type('Receipt no', LEFT, 104);
  press.field('number', `R-${50_180 + n * 37}`, RIGHT, 104, { align: 'right' });
  paper.type('Date', LEFT, 126);
  press.field('date', day(issued), RIGHT, 126, { align: 'right' });
  tear(144);

  let total = 0;
  for (const [line, name] of goods.entries()) {
    const pence = 150 + (((n + 3) * (line + 5) * 35) % 700);
    total += pence;
    paper.type(name, LEFT, 164 + line * 17);
    paper.type(money(pence), RIGHT, 164 + line * 17, { align: 'right' });
  }
  tear(234);
  paper.type('TOTAL GBP', LEFT, 256, { size: 14, bold: true });
  press.field('total', money(total), RIGHT, 256, { size: 14, bold: true, align: 'right' });
  paper.type('Paid by card', LEFT, 276);
  paper.type('Thank you', MIDDLE, 308, { align: 'centre' });
  for (let bar = 0; bar < 30; bar++) {
    paper.fill(60 + bar * 4, 320, 0.8 * (1 + (((bar + n) ** 2 % 7) % 4)), 26, '#1c1c1c');
  }
  return press.finish('receipt');
}
