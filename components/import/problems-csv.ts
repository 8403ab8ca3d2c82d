import Papa from 'papaparse';
import { guardCell } from '@/lib/core/cell-guard';
import { detailOf, type Problem } from '@/lib/importers/outcome';

/** Opens properly in Excel, where a file's name or a quoted value never becomes a formula. */
export function problemsCsv(problems: Problem[]): Blob {
  const rows = problems.map((problem) => {
    const { file, sheet = '', line, kind } = problem;
    const cells = [file, sheet, String(line ?? ''), kind, detailOf(problem)];
    return cells.map((cell) => guardCell(cell));
  });
  const text = Papa.unparse([['file', 'sheet', 'line', 'outcome', 'reason'], ...rows], {
    // Where Excel divides at semicolons, what follows one would start a cell of its own.
    quotes: (cell: string) => /[;\t]/.test(cell),
  });
  return new Blob([Papa.BYTE_ORDER_MARK, text], { type: 'text/csv' });
}
