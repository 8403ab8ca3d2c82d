import { day, money, pick } from './printed';
import { suppliers } from './suppliers';

/** Words of a clause. Those with a name are a field's value. */
export type Phrase = string | { name: string; truth: string };

export interface Clause {
  heading: string;
  phrases: Phrase[];
}

export const CONTRACT_TITLE = 'Services Agreement';

/** Reads like a template, in which a pair is a field's name and value. */
function clause(heading: string) {
  return (words: TemplateStringsArray, ...values: [string, string][]): Clause => ({
    heading,
    phrases: words.flatMap((text, index): Phrase[] => {
      const [name, truth] = values[index] ?? [];
      const plain = text.replaceAll(/\s+/g, ' ');
      return name && truth ? [plain, { name, truth }] : [plain];
    }),
  });
}

export function contractTerms(n: number, starts: Date): Clause[] {
  const { name, address } = pick(suppliers, n);
  return [
    clause('Parties')`This agreement is between ${['customer', 'Fictional Air']} (the Airline) and
      ${['supplier', name]} (the Supplier), whose office is at ${['address', address]}.`,
    clause('Term')`It takes effect on ${['start_date', day(starts)]} and runs for
      ${['term', `${12 * (1 + (n % 3))} months`]}. It then continues from year to year, until either
      party ends it.`,
    clause('Services')`The Supplier shall serve every scheduled flight of the Airline at Solway and
      Port Ellery, and any diverted flight of which it has an hour's warning. It shall provide the
      staff, vehicles and materials, and hold every permit that the airport requires.`,
    clause('Standards')`Work on an aircraft shall be finished twenty minutes before its departure.
      The parties shall meet each quarter to go through delays and complaints. Where the Supplier has
      caused three delays in a month, it shall say in writing how it will prevent another.`,
    clause('Charges')`The Airline shall pay £${['monthly_fee', money(1_285_000 + n * 15_000)]} a
      month, and the listed price for further work. The Supplier shall invoice monthly in arrears.
      Prices exclude VAT, and may rise once a year by no more than consumer prices have.`,
    clause('Records')`The Supplier shall keep a record of each flight served for six years, and show
      it on request. The Airline may withhold a charge that no record supports, but shall pay the
      rest of the invoice when it falls due.`,
    clause('Liability')`Neither party is liable for more than
      £${['liability_cap', money(50_000_000)]} in any year. This does not limit liability for death,
      injury or fraud. The Supplier shall stay insured for at least that sum.`,
    clause('Confidence')`Each party shall keep the other's prices, schedules and passenger details
      to itself, and use them only to carry out this agreement. That duty outlasts the agreement by
      three years.`,
    clause('Ending')`Either party may end this agreement by giving ${['notice', '90 days']} of
      written notice, or at once if the other is insolvent or has left a serious breach unremedied
      for a month.`,
    clause('Law')`This is the whole agreement, and only a document that both parties sign can change
      it. It is governed by the law of ${['governing_law', 'England and Wales']}.`,
  ];
}
