import type { FieldError } from '@/lib/core/error';
import type { JsonObject } from '@/lib/core/json';
import { type Context, operation } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import { storeAttempts } from './attempts';
import { storeFacts } from './facts';
import { lockCaseByKey } from './lock-case';
import { requireTranscriptFits, storeMessages } from './messages';
import type { NewAttempt, NewFact } from './schema';

interface Addition<Item> {
  key: string;
  items: Item[];
}

export const addFacts = operation(
  'cases.record',
  async (ctx, { key, items }: Addition<NewFact>) => {
    const warnings: FieldError[] = [];
    const warn = (detail: string, index: number): void => {
      warnings.push({ pointer: `/items/${index}/value`, detail });
    };
    const { added } = await addToCase(ctx, key, (tx, id) => storeFacts(tx, id, items, warn));
    return { added, warnings: warnings.length > 0 ? warnings : undefined };
  },
);

export const addAttempts = operation('cases.report', (ctx, { key, items }: Addition<NewAttempt>) =>
  addToCase(ctx, key, (tx, caseId) => storeAttempts(tx, caseId, items, 'additions')),
);

export const addMessages = operation(
  'cases.report',
  (ctx, { key, items }: Addition<JsonObject>) => {
    requireTranscriptFits(items);
    return addToCase(ctx, key, (tx, caseId) => storeMessages(tx, caseId, items, 'additions'));
  },
);

function addToCase(
  ctx: Context,
  key: string,
  store: (tx: Transaction, caseId: string) => Promise<number>,
): Promise<{ added: number }> {
  return transact(ctx, async (tx) => {
    const { id } = await lockCaseByKey(tx, key);
    return { added: await store(tx, id) };
  });
}
