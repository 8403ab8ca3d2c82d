import { isDeepStrictEqual } from 'node:util';
import { HoldpointError, invalid } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { lockSetting, readSetting, writeSetting } from '@/lib/core/setting';
import { transact, type Transaction } from '@/lib/events/transact';
import { criteriaPrompt } from './criteria-prompt';
import { defaultCriteria } from './defaults';
import {
  type Criteria,
  type CriteriaChange,
  type CriteriaWording,
  type Example,
  MAX_EXAMPLES,
  type StoredCriteria,
  storedCriteria,
} from './schema';

const SETTING = 'escalation.criteria';

export const readCriteria = operation('escalations.read', async (ctx) =>
  withPrompt(await findCriteria(ctx)),
);

export const putCriteria = operation(
  'criteria.edit',
  (ctx, { guidance, examples, version }: CriteriaChange) =>
    transact(ctx, async (tx) => {
      await lockCriteria(tx);
      const before = await findCriteria(tx);
      if ((version ?? before.version) !== before.version) {
        throw new HoldpointError(
          'stale_version',
          `${before.changed?.by ?? 'Someone'} has changed the criteria since you saw them. Read them, then save again.`,
        );
      }
      if (isDeepStrictEqual([guidance, examples], [before.guidance, before.examples]))
        return withPrompt(before);

      const after = await store(tx, { guidance, examples }, before);
      // An example may quote a case, so its text stays out of an event that belongs to none.
      const data = { version: after.version, guidance, examples: examples.length };
      tx.emit({ type: 'criteria.changed', subjectId: SETTING, data });
      return after;
    }),
);

export const addExample = operation('criteria.edit', (ctx, example: Example) =>
  transact(ctx, async (tx) => {
    await lockCriteria(tx);
    const before = await findCriteria(tx);
    const { escalationId } = example;
    const caseId = escalationId ? await caseOfFinished(tx, escalationId) : undefined;
    const others = before.examples.filter(
      (each) => !escalationId || each.escalationId !== escalationId,
    );
    if (others.length >= MAX_EXAMPLES) {
      throw new HoldpointError(
        'too_large',
        `The criteria hold ${MAX_EXAMPLES} examples, to keep the prompt short. Remove one first.`,
      );
    }

    const after = await store(tx, { ...before, examples: [...others, example] }, before);
    tx.emit({
      type: 'criteria.example_added',
      subjectId: escalationId ?? SETTING,
      caseId,
      data: example,
    });
    return after;
  }),
);

export function lockCriteria(tx: Transaction): Promise<void> {
  return lockSetting(tx, SETTING);
}

/** Removes the examples that were made from these cases. The criteria must be locked. */
export async function forgetExamples(tx: Transaction, caseIds: string[]): Promise<void> {
  const before = await findCriteria(tx);
  const quoted = await tx.db.escalation.findMany({
    where: {
      caseId: { in: caseIds },
      id: { in: before.examples.flatMap(({ escalationId }) => escalationId ?? []) },
    },
    select: { id: true },
  });
  if (quoted.length === 0) return;

  const examples = before.examples.filter(
    ({ escalationId }) => !quoted.some(({ id }) => id === escalationId),
  );
  const { version, guidance } = await store(tx, { ...before, examples }, before);
  tx.emit({
    type: 'criteria.changed',
    subjectId: SETTING,
    data: { version, guidance, examples: examples.length },
  });
}

async function caseOfFinished({ db }: Context, id: string): Promise<string> {
  const escalation = await db.escalation.findUnique({ where: { id } });
  if (escalation?.finishedAt) return escalation.caseId;
  throw invalid({
    pointer: '/escalationId',
    detail: 'Only a finished escalation can become an example.',
  });
}

async function findCriteria(ctx: Context): Promise<StoredCriteria> {
  const stored = await readSetting(ctx, SETTING);
  return stored ? storedCriteria.parse(stored) : { ...defaultCriteria, version: 0, changed: null };
}

async function store(
  tx: Transaction,
  { guidance, examples }: CriteriaWording,
  before: StoredCriteria,
): Promise<Criteria> {
  const changed = { by: tx.actor.name, at: tx.now.toISOString() };
  const after = { guidance, examples, version: before.version + 1, changed };
  await writeSetting(tx, SETTING, after);
  return withPrompt(after);
}

function withPrompt(stored: StoredCriteria): Criteria {
  return { ...stored, prompt: criteriaPrompt(stored) };
}
