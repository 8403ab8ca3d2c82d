import { readAttempts } from '@/lib/cases/attempts';
import { readFacts } from '@/lib/cases/facts';
import { findCase } from '@/lib/cases/lock-case';
import { countMessages, readMessages } from '@/lib/cases/messages';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { operation } from '@/lib/core/operation';
import { readOpenHolds } from '@/lib/holds/list-holds';

export const readCase = operation(
  'cases.read',
  async (ctx, input: { key: string; omit?: 'messages' }) => {
    const { id, key, createdAt, customer } = await findCase(ctx, input.key);
    return {
      key,
      createdAt,
      customer: customer ? storedJson<JsonObject>(customer) : null,
      facts: await readFacts(ctx, id),
      messages: input.omit === 'messages' ? [] : await readMessages(ctx, id),
      messageCount: await countMessages(ctx, id),
      attempts: await readAttempts(ctx, id),
      holds: await readOpenHolds(ctx, id),
    };
  },
);
