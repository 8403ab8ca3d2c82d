import type { z } from 'zod';
import type { Prisma } from '@/lib/db/client';
import { idAndName } from '@/lib/db/selections';
import type { policyGap } from './schema';

export type GapView = z.input<typeof policyGap>;

const askedAsGap = { trigger: 'policy_gap' } as const;

/** A later handoff can change an escalation's own trigger, so its handoffs are asked. */
export const isGap = { handoffs: { some: askedAsGap } } satisfies Prisma.EscalationWhereInput;

/** Owners read gaps but not escalations, so nothing more is selected than they may see. */
export const gapColumns = {
  id: true,
  status: true,
  tags: true,
  answer: true,
  createdAt: true,
  finishedAt: true,
  case: { select: { key: true } },
  holder: idAndName,
  handoffs: {
    where: askedAsGap,
    select: { title: true, summary: true, createdAt: true },
    orderBy: { position: 'asc' },
  },
  gapCoverage: { select: { reference: true, createdAt: true, person: idAndName } },
} satisfies Prisma.EscalationSelect;

export function toGapView(
  row: Prisma.EscalationGetPayload<{ select: typeof gapColumns }>,
): GapView {
  const { id, tags, handoffs, gapCoverage: coverage } = row;
  const status = row.status === 'withdrawn' ? 'withdrawn' : row.finishedAt ? 'finished' : 'waiting';
  const isFinished = status === 'finished';
  // An agent that retries asks the same thing again.
  const questions = new Map(
    handoffs.map(({ title, summary }) => [JSON.stringify([title, summary]), { title, summary }]),
  );

  return {
    id,
    case: row.case.key,
    tags,
    status,
    questions: [...questions.values()],
    askedAt: handoffs[0]?.createdAt ?? row.createdAt,
    answer: isFinished ? row.answer : null,
    answeredBy: isFinished ? row.holder : null,
    answeredAt: isFinished ? row.finishedAt : null,
    coverage: coverage && {
      reference: coverage.reference,
      by: coverage.person,
      at: coverage.createdAt,
    },
  };
}
