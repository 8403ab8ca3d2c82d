import { count } from '@/lib/core/words';
import { detailOf, type Outcome, type Problem } from '@/lib/importers/outcome';
import { addTo, describeTotals, documentsIn, noTotals } from '@/lib/importers/totals';

/** What an import writes to stdout. */
export interface Report {
  add(outcome: Outcome): void;
  end(): void;
}

/** A line for each file, and one for the pages. */
export function textReport(print: (line: string) => void): Report {
  const all = { ...noTotals };
  let ofFile = { ...noTotals };
  let file: string | undefined;
  let hasRows = false;

  return {
    add(outcome) {
      if (outcome.file !== file) [file, ofFile, hasRows] = [outcome.file, { ...noTotals }, false];
      addTo(all, outcome);
      addTo(ofFile, outcome);
      hasRows ||= outcome.kind === 'refused' ? outcome.line !== null : documentsIn(ofFile) > 0;
      if (outcome.kind === 'end' && hasRows) print(`${file}: ${describeTotals(ofFile)}`);
    },
    end() {
      if (all.pages > 0) print(`Pages attached to ${count(all.pages, 'document')}`);
    },
  };
}

/** Documents are written as they come, so that memory does not grow with their number. */
export function jsonReport(): Report {
  const problems = { refused: [] as string[], warning: [] as string[] };
  let separator = '';
  process.stdout.write('{"documents":[');

  return {
    add(outcome) {
      if (outcome.kind === 'document') {
        process.stdout.write(separator + JSON.stringify(outcome.imported));
        separator = ',';
      } else if (outcome.kind === 'refused' || outcome.kind === 'warning') {
        const { kind, file, line, sheet } = outcome;
        problems[kind].push(JSON.stringify({ file, line, sheet, detail: detailOf(outcome) }));
      }
    },
    end: () => console.log(`],"errors":[${problems.refused}],"warnings":[${problems.warning}]}`),
  };
}

/** `FILE:LINE: reason`, as editors and other tools read it. */
export function describeProblem(problem: Problem): string {
  const { kind, file, line, sheet } = problem;
  const place = line === null ? file : `${file}:${line}`;
  const marks = `${kind === 'warning' ? 'warning: ' : ''}${sheet ? `Sheet "${sheet}": ` : ''}`;
  return `${place}: ${marks}${detailOf(problem)}`;
}
