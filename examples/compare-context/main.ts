import { parseArgs } from 'node:util';
import { cases } from './cases';
import { defaultTask, positions } from './corpus';
import { writeReport } from './report';
import { onStage } from './stage';
import { runTrial, type Trial } from './trial';
import { type WayName, ways } from './ways';
import { modelAt, plainRule } from './workers';

async function main(): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: {
      k: { ...text, default: '8' },
      task: { ...text, default: defaultTask },
      endpoint: text,
      model: text,
    },
  });
  const { endpoint, model } = values;
  const k = Number(values.k);
  if (!Number.isInteger(k) || k < 1) throw new Error('--k takes a whole number of passages.');
  if (!endpoint !== !model) throw new Error('Give --endpoint and --model together.');
  const worker =
    endpoint && model ? modelAt(endpoint, model, process.env.WORKER_API_KEY) : plainRule;

  const trials: Trial[] = [];
  await onStage(async (stage) => {
    // The ways take turns, so that none meets a warmer server than another.
    for (const of of cases) {
      console.error(`${of.name}…`);
      for (const position of positions) {
        for (const way of Object.keys(ways) as WayName[]) {
          const move = `move${100 + trials.length}`;
          const task = values.task.replaceAll('MOVE', move);
          trials.push(await runTrial(stage, worker, { move, task, way, of, position, k }));
        }
      }
    }
  });
  console.log(writeReport(trials, worker.description));
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
