import { Command } from 'commander';
import { count } from '@/lib/core/words';
import { tidyDatabase } from '@/lib/db/tidy';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import { type Imported, importFile, type SendBatch } from '@/lib/importers/import-file';
import type { Refused } from '@/lib/importers/read-documents';
import { sendOverHttp } from '@/lib/importers/send-over-http';
import { deskAddress } from '../address';
import { readSettings } from '../settings';
import { withDesk } from '../with-desk';

interface Options {
  type?: string;
  json?: true;
}

interface Report {
  documents: Imported[];
  errors: (Refused & { file: string })[];
}

/** Tidying reads whole tables, so it is too slow to follow every batch. */
const BATCHES_BETWEEN_TIDYING = 25;

const details = `
Each line is one document, as POST /api/v1/documents takes it:
  {"id": "r-1", "documentType": "receipt", "fields": [{"name": "total", "value": "9.00", "confidence": 0.97}]}

With HOLDPOINT_KEY set, it goes through the server at HOLDPOINT_URL; otherwise straight
into the database. Importing a file again creates nothing twice.`;

export function importCommand(): Command {
  return new Command('import')
    .description('import extracted documents from JSON Lines files')
    .argument('<file...>', 'files with one document a line')
    .option('--type <type>', 'the type of documents that name none')
    .option('--json', 'print each document and each error as JSON')
    .addHelpText('after', details)
    .action(run);
}

async function run(files: string[], { type, json }: Options): Promise<void> {
  const report: Report = { documents: [], errors: [] };
  try {
    await withSender(async (send) => {
      for (const file of files) {
        const outcomes = importFile(file, { type, send });
        await (json ? collect(file, outcomes, report) : print(file, outcomes));
      }
    });
  } finally {
    // What was imported before a failure stays imported, so it is reported.
    if (json) console.log(JSON.stringify(report));
  }
}

function withSender(work: (send: SendBatch) => Promise<void>): Promise<void> {
  const key = process.env.HOLDPOINT_KEY?.trim();
  if (key) return work(sendOverHttp(deskAddress(readSettings(process.env)), key));

  return withDesk(async (ctx) => {
    let batches = 0;
    await work(async (documents) => {
      if (++batches % BATCHES_BETWEEN_TIDYING === 0) await tidyDatabase(ctx.db);
      return receiveDocuments({ ...ctx, now: new Date() }, { documents });
    });
    await tidyDatabase(ctx.db);
  });
}

type Outcomes = AsyncIterable<Imported | Refused>;

async function collect(file: string, outcomes: Outcomes, report: Report): Promise<void> {
  for await (const outcome of outcomes) {
    if ('detail' in outcome) {
      report.errors.push({ file, ...outcome });
      refuse(file, outcome);
    } else report.documents.push(outcome);
  }
}

async function print(file: string, outcomes: Outcomes): Promise<void> {
  const totals = {
    'to review': 0,
    accepted: 0,
    'for validation': 0,
    'there already': 0,
    refused: 0,
  };
  const words = {
    review: 'to review',
    accepted: 'accepted',
    validation: 'for validation',
  } as const;

  for await (const outcome of outcomes) {
    if ('detail' in outcome) {
      refuse(file, outcome);
      if (outcome.line === null) return;
      totals.refused += 1;
    } else totals[outcome.duplicate ? 'there already' : words[outcome.route]] += 1;
  }

  const parts = Object.entries(totals).filter(([, total]) => total > 0);
  const summary = parts.map(([word, total]) => `${count(total, 'document')} ${word}`);
  console.log(`${file}: ${summary.join(', ')}`);
}

function refuse(file: string, { line, detail }: Refused): void {
  // A message may quote the file, whose control characters must not reach the terminal.
  const plain = detail.replaceAll(/\p{Cc}/gu, ' ');
  console.error(`${line === null ? file : `${file}:${line}`}: ${plain}`);
  process.exitCode = 1;
}
