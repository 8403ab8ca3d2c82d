import { expose } from 'comlink';
import { dryRun } from '@/lib/importers/destination';
import { httpDestination } from '@/lib/importers/http-destination';
import { type Plan, planImport } from '@/lib/importers/plan-import';
import { runImport } from '@/lib/importers/run-import';
import { type ColumnMapping, inspectTable } from '@/lib/importers/tables';
import { problemsCsv } from './problems-csv';
import { Summariser, type Summary } from './summary';

export interface ImportRequest {
  files: File[];
  type?: string;
  extractor?: string;
  /** By the name of the table's file. */
  mappings: Map<string, ColumnMapping>;
}

export interface Job extends ImportRequest {
  url: string;
  isPreview: boolean;
}

export interface Result {
  summary: Summary;
  /** Every refusal and warning, as CSV. */
  report: Blob;
  /** Why it ended early, unless it was asked to. */
  failure: string | null;
}

const PROGRESS_MS = 150;

const advice = {
  noAnswer: 'Check your connection, and try again.',
  unknownCaller: 'Your session has ended. Sign in again in another tab, and try again here.',
  notHoldpoint: 'Something between this browser and Holdpoint refused the request.',
};

const stopping = new AbortController();

async function run(job: Job, onProgress: (summary: Summary) => void): Promise<Result> {
  const { signal } = stopping;
  const server = httpDestination({ url: job.url, advice, signal });
  const plan = await planImport(job.files);
  const summariser = new Summariser(plan);
  const { summary } = summariser;
  if (job.isPreview) await inspectTables(plan, summary, job);

  const outcomes = runImport(plan, job.isPreview ? dryRun(server) : server, {
    type: job.type,
    extractor: job.extractor,
    mappingOf: (name) => job.mappings.get(name),
    signal,
  });
  const timer = setInterval(() => onProgress(summary), PROGRESS_MS);
  let failure = null;
  try {
    for await (const outcome of outcomes) summariser.add(outcome);
  } catch (error) {
    if (!signal.aborted) failure = error instanceof Error ? error.message : String(error);
  } finally {
    clearInterval(timer);
  }
  return { summary, failure, report: problemsCsv(summariser.problems) };
}

async function inspectTables({ sources }: Plan, summary: Summary, job: Job): Promise<void> {
  for (const [index, file] of summary.files.entries()) {
    const source = sources[index];
    if (source?.format.kind !== 'table') continue;
    file.table = await inspectTable(source.files[0], job.mappings.get(file.name));
  }
}

const importer = { run, stop: (): void => stopping.abort() };
export type Importer = typeof importer;

expose(importer);
