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

export const addFacts = operation('cases.report', (ctx, { key, items }: Addition<NewFact>) =>
  addToCase(ctx, key, (tx, caseId) => storeFacts(tx, caseId, items)),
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
