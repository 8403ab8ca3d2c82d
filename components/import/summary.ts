import type { NewDocument } from '@/lib/documents/schema';
import type { Outcome, Problem } from '@/lib/importers/outcome';
import type { Plan } from '@/lib/importers/plan-import';
import { noType } from '@/lib/importers/read-source';
import { describeFormat } from '@/lib/importers/recognise-file';
import type { TableInspection } from '@/lib/importers/tables';
import { addTo, noTotals, type Totals } from '@/lib/importers/totals';

export interface FileSummary {
  name: string;
  format: string;
  parts: number;
  totals: Totals;
  table?: TableInspection;
}

export interface Sample extends Pick<NewDocument, 'id' | 'documentType' | 'fields'> {
  /** The name of its page, or of the file that embeds it. */
  page?: string;
  hasText: boolean;
}

/** What the screen shows of an import. Its size does not grow with the import's. */
export interface Summary {
  totals: Totals;
  fields: number;
  /** Documents that were refused for having no type. */
  untyped: number;
  files: FileSummary[];
  counts: { sources: number; pages: number; texts: number };
  samples: Sample[];
  problems: Problem[];
}

const SHOWN = { files: 50, samples: 10, problems: 100 };
const typeWanted = 'This document names no type. Give one under "Type".';

/** Follows an import's outcomes. It keeps every problem, for the report. */
export class Summariser {
  readonly summary: Summary;
  readonly problems: Problem[] = [];

  constructor({ sources, pages, texts }: Plan) {
    this.summary = {
      totals: { ...noTotals },
      fields: 0,
      untyped: 0,
      files: sources.slice(0, SHOWN.files).map(({ name, format, files }) => ({
        name,
        format: describeFormat(format),
        parts: files.length,
        totals: { ...noTotals },
      })),
      counts: { sources: sources.length, pages: pages.length, texts: texts.length },
      samples: [],
      problems: [],
    };
  }

  add(outcome: Outcome): void {
    const { totals, files, samples } = this.summary;
    const file = files.find(({ name }) => name === outcome.file);
    addTo(totals, outcome);
    if (file) addTo(file.totals, outcome);

    if (outcome.kind === 'document') this.addDocument(outcome.document);
    else if (outcome.kind === 'page') {
      for (const sample of samples) if (sample.id === outcome.id) sample.page = outcome.file;
    } else if (outcome.kind !== 'end') this.addProblem(outcome);
  }

  private addDocument({ id, documentType, fields, sourceText }: NewDocument): void {
    this.summary.fields += fields.length;
    if (this.summary.samples.length === SHOWN.samples) return;
    this.summary.samples.push({ id, documentType, fields, hasText: sourceText !== undefined });
  }

  private addProblem(given: Problem): void {
    const isUntyped = given.kind === 'refused' && given.detail === noType;
    const problem = isUntyped ? { ...given, detail: typeWanted } : given;
    this.summary.untyped += Number(isUntyped);
    this.problems.push(problem);

    // Each kind has its own room, so that warnings never push a refusal out of sight.
    const total = this.summary.totals[problem.kind === 'refused' ? 'refused' : 'warnings'];
    if (total <= SHOWN.problems) this.summary.problems.push(problem);
  }
}
