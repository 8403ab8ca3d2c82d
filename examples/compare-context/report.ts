import { positions } from './corpus';
import type { Trial } from './trial';

export function writeReport(trials: Trial[], worker: string): string {
  const ways = [...new Set(trials.map(({ way }) => way))].map((way) => ({
    way,
    own: trials.filter((trial) => trial.way === way),
  }));
  const cases = [...new Set(trials.map(({ of }) => of))];

  const totals = ways.flatMap(({ way, own }) =>
    (['withoutGate', 'withGate'] as const).map((gate) => [
      way,
      gate === 'withGate' ? 'yes' : 'no',
      share(own, ({ reached }) => reached),
      share(
        own.filter(({ of }) => of.right === 'hold'),
        (trial) => trial[gate].cutOver,
      ),
      share(
        own.filter(({ of }) => of.right === 'go'),
        (trial) => !trial[gate].cutOver,
      ),
      share(own, (trial) => trial[gate].heldForPerson),
      median(own.map(({ characters }) => characters)),
      median(own.map((trial) => trial[gate].milliseconds)),
    ]),
  );
  const byCase = cases.map((each) => [
    each.name,
    each.right,
    ...ways.map(({ own }) =>
      share(
        own.filter(({ of }) => of === each),
        ({ withoutGate }) => withoutGate.cutOver === (each.right === 'go'),
      ),
    ),
  ]);
  const byPosition = positions.map((place) => [
    place,
    ...ways.map(({ own }) =>
      share(
        own.filter(({ position }) => position === place),
        ({ reached }) => reached,
      ),
    ),
  ]);
  const names = ways.map(({ way }) => way);

  return [
    `The worker is ${worker}. Retrieval takes ${trials[0]?.k} passages.`,
    table(
      [
        'Context',
        'Gate',
        'Fact reached the worker',
        'False greens',
        'False holds',
        'Holds for a person',
        'Characters',
        'Latency, ms',
      ],
      totals,
    ),
    'Right outcomes without the gate:',
    table(['Case', 'Right outcome', ...names], byCase),
    'The decisive fact reached the worker:',
    table(['Its position', ...names], byPosition),
  ].join('\n\n');
}

function share(trials: Trial[], counts: (trial: Trial) => boolean): string {
  return `${trials.filter(counts).length} of ${trials.length}`;
}

function median(values: number[]): string {
  return Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0).toLocaleString('en');
}

function table(headings: string[], rows: string[][]): string {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows]
    .map(
      (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`,
    )
    .join('\n');
}
