import { Command, InvalidArgumentError } from 'commander';
import { type ColumnMapping, parseColumnChoice } from '@/lib/importers/tables/mapping';
import { collectGarbageSooner } from '../collect-garbage-sooner';
import { describeProblem, jsonReport, textReport } from '../import/reports';
import { Terminal } from '../import/terminal';
import { withDestination } from '../import/with-destination';

interface Options {
  type?: string;
  extractor?: string;
  column?: ColumnMapping;
  json?: true;
}

const details = `
It reads JSON and JSON Lines (documents as POST /api/v1/documents takes them, or a model's
nested output), CSV, XLSX, and the results of Amazon Textract, Azure Document Intelligence
and Google Document AI. Page images, PDFs and .txt files go to the document of their name.

With HOLDPOINT_KEY set, it goes through the server at HOLDPOINT_URL; otherwise straight
into the database. Importing a file again creates nothing twice.`;

export function importCommand(): Command {
  return new Command('import')
    .description('import extracted documents and their pages')
    .argument('<file...>', 'files, or folders of them')
    .option('--type <type>', 'the type of documents that name none')
    .option('--extractor <name>', 'the model or version, for documents that name none')
    .option('--column <header=role>', "what a table's column holds; may repeat", addColumn)
    .option('--json', 'print each document, error and warning as JSON')
    .addHelpText('after', details)
    .action(run);
}

function addColumn(given: string, earlier: ColumnMapping = []): ColumnMapping {
  try {
    return [...earlier, parseColumnChoice(given)];
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

async function run(paths: string[], { type, extractor, column, json }: Options): Promise<void> {
  collectGarbageSooner();
  // Loaded only now, so that no other command waits for the readers of every format.
  const { planPaths } = await import('@/lib/importers/plan-paths');
  const { runImport } = await import('@/lib/importers/run-import');

  const options = { type, extractor, mappingOf: () => column };
  const { stdout, stderr } = process;
  // Progress would be drawn into the middle of JSON that goes to the same screen.
  const terminal = new Terminal(stderr.isTTY && !(json && stdout.isTTY));
  const report = json ? jsonReport() : textReport((line) => terminal.print(stdout, line));

  try {
    await withDestination(async (destination) => {
      for await (const outcome of runImport(await planPaths(paths), destination, options)) {
        if (outcome.kind === 'refused') process.exitCode = 1;
        if ('line' in outcome) terminal.print(stderr, describeProblem(outcome));
        report.add(outcome);
        terminal.advance(outcome);
      }
    });
  } finally {
    // What was imported before a failure stays imported, so it is reported.
    terminal.clear();
    report.end();
  }
}
