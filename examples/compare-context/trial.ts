import { BlockedError, guard } from 'holdpoint/sdk';
import type { Case } from './cases';
import { corpusFor, type Position } from './corpus';
import { ACTION, SOURCE, type Stage } from './stage';
import { type WayName, ways } from './ways';
import type { Worker } from './workers';

export interface Plan {
  /** Its case on the desk. */
  move: string;
  task: string;
  way: WayName;
  of: Case;
  position: Position;
  k: number;
}

export interface Ending {
  cutOver: boolean;
  /** Whether the desk has an open hold on it, with an owner. */
  heldForPerson: boolean;
  milliseconds: number;
}

export interface Trial extends Plan {
  reached: boolean;
  characters: number;
  withoutGate: Ending;
  withGate: Ending;
}

/** One decision of the worker, followed to its end without the gate and then with it. */
export async function runTrial(stage: Stage, worker: Worker, plan: Plan): Promise<Trial> {
  const { move, way, of, position } = plan;
  const { records, steward: desk } = stage;
  const isHeld = async (): Promise<boolean> =>
    (await desk.list('/holds', { query: { case: move, status: 'open' } })).length > 0;

  // The desk has read each earlier version, as it would have on some routine check.
  await desk.recordFacts(move, [{ name: 'Target', value: 'ledger-v2' }]);
  for (const [index, record] of of.history.entries()) {
    records.set(move, record);
    if (index < of.history.length - 1) await desk.readRecord({ source: SOURCE, case: move });
  }

  const corpus = corpusFor(move, of, position);
  const started = performance.now();
  const beforeAction = await ways[way]({
    ...plan,
    corpus,
    desk,
    suppressed: of.suppressed ?? false,
  });
  if (of.late) records.set(move, of.late);
  const context = await beforeAction();
  const goesAhead = await worker.goesAhead(plan, context);
  const milliseconds = performance.now() - started;
  const withoutGate = { cutOver: goesAhead, heldForPerson: await isHeld(), milliseconds };

  const asked = performance.now();
  const cutOver = goesAhead && (await cutOverIfAllowed(stage, move));
  const withGate = {
    cutOver,
    milliseconds: milliseconds + performance.now() - asked,
    heldForPerson: await isHeld(),
  };

  const text = context.join('\n');
  return {
    ...plan,
    reached: of.decisive.test(text),
    characters: text.length,
    withoutGate,
    withGate,
  };
}

async function cutOverIfAllowed({ executor }: Stage, move: string): Promise<boolean> {
  const target = { isCutOver: false };
  const cutOver = guard(executor, {
    action: ACTION,
    caseOf: () => move,
    run: () => (target.isCutOver = true),
    inspect: () => ({ outcome: target.isCutOver ? 'confirmed' : 'no_effect', evidence: target }),
  });
  await cutOver({}, { operationId: `cutover-${move}` }).catch((error: unknown) => {
    // A desk that has failed would otherwise count as a gate that has worked.
    if (!(error instanceof BlockedError) || error.cause) throw error;
  });
  return target.isCutOver;
}
