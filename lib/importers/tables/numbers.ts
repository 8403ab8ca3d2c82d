import { quote } from '@/lib/core/words';

export interface WrittenNumber {
  amount: number;
  isPercent: boolean;
}

/** Reads `0.97`, `0,97`, `9.7e-1` and `97 %`. No number here is large enough to group digits. */
export function readNumber(text: string): WrittenNumber | undefined {
  const [, digits, percent] =
    /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)\s*(%?)$/i.exec(text) ?? [];
  if (digits === undefined) return undefined;
  return { amount: Number(digits.replace(',', '.')), isPercent: percent === '%' };
}

/** 57.3 / 100 is not quite 0.573, and the same content must give the same number. */
export function fromPercent(amount: number): number {
  return Number((amount / 100).toPrecision(15));
}

/** Works out from a whole column whether its confidences run to 1 or to 100. */
export class ConfidenceScale {
  private fractions = 0;
  private aboveOne = 0;
  private aboveTen = 0;
  private percentSigns = 0;

  /** `whole` sees every confidence column of the table, and settles what this one leaves open. */
  constructor(
    private readonly header = '',
    private readonly whole?: ConfidenceScale,
  ) {}

  see(text: string): void {
    this.count(readNumber(text) ?? { amount: 0, isPercent: false });
  }

  private count(number: WrittenNumber): void {
    this.whole?.count(number);
    const { amount, isPercent } = number;
    if (isPercent) this.percentSigns += 1;
    else if (amount > 0 && amount < 1) this.fractions += 1;
    else if (amount > 1 && amount <= 100) this.aboveOne += 1;
    if (amount > 10 && amount <= 100) this.aboveTen += 1;
  }

  /** From 0 to 1, or why the cell gives none. */
  read(text: string): number | { fault: string } {
    const number = readNumber(text);
    const refuse = (why: string): { fault: string } => ({
      fault: `${quote(text)} in the column ${quote(this.header)} ${why}`,
    });
    if (!number || number.amount < 0 || number.amount > 100) {
      return refuse('is not a confidence. Write it as 0.97 or 97%, or leave the cell empty.');
    }

    const { amount, isPercent } = number;
    if (isPercent || amount === 0) return fromPercent(amount);

    const scale = this.scale();
    if (scale === 'fraction' && amount <= 1) return amount;
    if (scale === 'percent' && (amount >= 1 || this.isNamedPercent())) return fromPercent(amount);
    return refuse(`is unclear: ${doubts[scale]} Write it with a percent sign, as in 97%.`);
  }

  private isNamedPercent(): boolean {
    return this.header.includes('%') && this.aboveOne > 0;
  }

  private scale(): keyof typeof doubts {
    if (this.isNamedPercent()) return 'percent';
    if (this.fractions > 0 && this.fractions >= this.aboveOne) return 'fraction';
    if (this.aboveTen > 0 && this.aboveOne > 0) return 'percent';
    if (this.whole?.scale() === 'percent') return 'percent';
    if (this.aboveOne > 0) return 'marks';
    return this.percentSigns > 0 ? 'signed' : 'fraction';
  }
}

const doubts = {
  fraction: 'other numbers there run from 0 to 1.',
  percent: 'other numbers there run from 0 to 100.',
  signed: 'other numbers there are percentages.',
  marks: 'the numbers there could be out of 5, 10 or 100.',
};
