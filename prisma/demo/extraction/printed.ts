import type { Box, Span } from '@/lib/documents/schema';
import { Paper, type Style } from './paper';

/** What truly stands on a document, and where. */
export interface TrueField {
  name: string;
  truth: string;
  box?: Box;
  span?: Span;
}

export interface Printed {
  documentType: 'invoice' | 'receipt' | 'contract';
  papers: Paper[];
  sourceText?: string;
  fields: TrueField[];
}

export const FICTION = 'A fictional document. Its people and businesses do not exist.';

/** Prints page after page, and notes where each field falls. */
export class Press {
  readonly papers: Paper[] = [];
  readonly fields: TrueField[] = [];
  paper: Paper;

  constructor(first: Paper) {
    this.paper = first;
    this.papers.push(first);
  }

  turn(): void {
    this.paper = new Paper(this.paper.width, this.paper.height, this.paper.usual);
    this.papers.push(this.paper);
  }

  field(name: string, truth: string, x: number, y: number, style?: Style): void {
    const box = { ...this.paper.type(truth, x, y, style), page: this.papers.length };
    this.fields.push({ name, truth, box });
  }

  finish(documentType: Printed['documentType']): Printed {
    const { papers, fields } = this;
    for (const [index, paper] of papers.entries()) {
      const page = papers.length > 1 ? ` Page ${index + 1} of ${papers.length}.` : '';
      const style = { face: 'sans', size: 6.5, align: 'centre', colour: '#737373' } as const;
      paper.type(FICTION + page, paper.width / 2, paper.height - 18, style);
    }
    return { documentType, papers, fields };
  }
}

export function pick<Item>(items: readonly Item[], n: number): Item {
  return items[n % items.length] as Item;
}

const amounts = new Intl.NumberFormat('en-GB', { minimumFractionDigits: 2 });
const days = new Intl.DateTimeFormat('en-GB', { timeZone: 'UTC' });

export function money(pence: number): string {
  return amounts.format(pence / 100);
}

/** "25/12/2026". */
export function day(date: Date): string {
  return days.format(date);
}
