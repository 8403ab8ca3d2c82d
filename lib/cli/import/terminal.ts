import { count } from '@/lib/core/words';
import type { Outcome } from '@/lib/importers/outcome';
import { addTo, documentsIn, noTotals } from '@/lib/importers/totals';

const REDRAW_MS = 100;

/** Writes lines, under which a terminal keeps one of progress. A pipe or log gets no progress. */
export class Terminal {
  private readonly totals = { ...noTotals };
  private drawnAt = 0;

  constructor(private readonly showsProgress: boolean) {}

  advance(outcome: Outcome): void {
    addTo(this.totals, outcome);
    if (!this.showsProgress || Date.now() - this.drawnAt < REDRAW_MS) return;

    const { totals } = this;
    const done = `${count(documentsIn(totals), 'document')}, ${count(totals.pages, 'page')}`;
    this.clear();
    process.stderr.write(`Importing: ${done}`);
    this.drawnAt = Date.now();
  }

  print(stream: NodeJS.WriteStream, line: string): void {
    this.clear();
    // A line may quote a file or its name, whose control characters must not reach the terminal.
    stream.write(`${line.replaceAll(/\p{Cc}/gu, ' ')}\n`);
  }

  clear(): void {
    if (this.drawnAt === 0) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(1);
    this.drawnAt = 0;
  }
}
