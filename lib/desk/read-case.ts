import { readAttempts } from '@/lib/cases/attempts';
import { readFacts } from '@/lib/cases/facts';
import { readIssues } from '@/lib/cases/issues';
import { findCase } from '@/lib/cases/lock-case';
import { countMessages, readMessages } from '@/lib/cases/messages';
import { ticketOf } from '@/lib/cases/ticket';
import { readConversation } from '@/lib/conversation/read-conversation';
import { readReplies } from '@/lib/conversation/read-replies';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { operation } from '@/lib/core/operation';
import { readEvidence } from '@/lib/evidence/conflict-view';
import { readOpenHolds } from '@/lib/holds/list-holds';

export const readCase = operation(
  'cases.read',
  async (ctx, input: { key: string; omit?: 'messages' }) => {
    const found = await findCase(ctx, input.key);
    const { id, key, createdAt, customer, candidates, rules } = found;
    const facts = await readFacts(ctx, id);
    return {
      key,
      createdAt,
      customer: customer ? storedJson<JsonObject>(customer) : null,
      candidates: storedJson<JsonObject[]>(candidates ?? '[]'),
      ticket: ticketOf(found),
      rules,
      conversation: await readConversation(ctx, id),
      replies: await readReplies(ctx, id),
      issues: await readIssues(ctx, id, facts),
      facts,
      messages: input.omit === 'messages' ? [] : await readMessages(ctx, id),
      messageCount: await countMessages(ctx, id),
      attempts: await readAttempts(ctx, id),
      ...(await readEvidence(ctx, id)),
      holds: await readOpenHolds(ctx, id),
    };
  },
);
