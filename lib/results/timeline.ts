import type { z } from 'zod';
import { finalValueOf, type Verdict } from '@/lib/documents/values';
import type { Change, history } from './history-schema';
import type { Person } from './schema';

type Timeline = Pick<z.input<typeof history>, 'entries' | 'checks'>;
type Entry = Timeline['entries'][number];
type Check = Timeline['checks'][number];

export interface PastReview {
  kind: string;
  revision: number | null;
  holder: Person | null;
  submittedAt: Date | null;
  withdrawnAt: Date | null;
  note: string | null;
  correctedType: string | null;
  rejection: string | null;
  question: string | null;
  askedBy: Person | null;
  askedAt: Date | null;
  verdicts: { name: string; verdict: Verdict; value: string | null }[];
  skips: { person: Person; reason: string; skippedAt: Date }[];
}

export interface Past {
  documentType: string;
  receivedAt: Date;
  fields: { name: string; value: string | null }[];
  reviews: PastReview[];
  recall?: { by: Person; at: Date; reason: string; segment: string };
}

type Submitted = PastReview & { revision: number; submittedAt: Date };

/** Replays a document's reviews. Each holds a whole snapshot, so a change is a difference of two. */
export function replay(past: Past, { withAsides }: { withAsides: boolean }): Timeline {
  const submitted = past.reviews
    .filter(isSubmitted)
    .sort((one, other) => one.revision - other.revision);
  const moves: Entry[] = withAsides ? asidesOf(past.reviews) : [];
  if (past.recall) moves.push({ type: 'recalled', ...past.recall });
  const checks = new Map<string, Check>();

  for (const [index, review] of submitted.entries()) {
    const { holder: by, submittedAt: at, revision, withdrawnAt, note, rejection } = review;
    const before = submitted
      .slice(0, index)
      .findLast((earlier) => earlier.withdrawnAt === null || earlier.withdrawnAt > at);
    const changes = changesBetween(past.fields, before, review);
    const from = before?.correctedType ?? past.documentType;
    const to = review.correctedType ?? past.documentType;
    const isAmendment = review.kind === 'amendment';

    moves.push({
      type: deedOf(review, withAsides),
      at,
      by,
      revision,
      undone: withdrawnAt !== null,
      reason: isAmendment ? note : null,
      answer: !isAmendment && withAsides ? note : null,
      rejection,
      rejectionLifted: Boolean(before?.rejection) && rejection === null,
      typeChange: from === to ? null : { from, to },
      changes,
    });

    if (withdrawnAt) {
      moves.push({ type: 'undone', at: withdrawnAt, by, revision });
      continue;
    }
    for (const { name, verdict } of changes) {
      if (verdict) checks.set(name, { name, by, at });
      else checks.delete(name);
    }
  }

  moves.sort((one, other) => one.at.getTime() - other.at.getTime());
  return {
    entries: [{ type: 'received', at: past.receivedAt }, ...moves],
    checks: [...checks.values()],
  };
}

/** A follow-up is not named, nor a settlement to senders, since only a sample has one. */
function deedOf({ kind }: PastReview, withAsides: boolean): 'reviewed' | 'amended' | 'settled' {
  if (kind === 'settlement') return withAsides ? 'settled' : 'amended';
  return kind === 'amendment' ? 'amended' : 'reviewed';
}

function isSubmitted(review: PastReview): review is Submitted {
  return review.revision !== null && review.submittedAt !== null;
}

/** What reviewers say among themselves. A skip of an accepted document would reveal a sample. */
function asidesOf(reviews: PastReview[]): Entry[] {
  const asides: Entry[] = [];
  // The review that an undo opens carries the same question.
  const questions = new Map<number, Entry>();
  for (const { skips, question, askedAt, askedBy, ...review } of reviews) {
    if (review.kind === 'second' && review.submittedAt && !review.withdrawnAt) {
      asides.push({ type: 'reviewed_again', at: review.submittedAt, by: review.holder });
    }
    for (const { person, reason, skippedAt } of skips) {
      asides.push({ type: 'skipped', at: skippedAt, by: person, reason });
    }
    if (question && askedAt) {
      questions.set(askedAt.getTime(), { type: 'asked', at: askedAt, by: askedBy, question });
    }
  }
  return [...asides, ...questions.values()];
}

function changesBetween(
  fields: Past['fields'],
  before: PastReview | undefined,
  after: PastReview,
): Change[] {
  const machine = new Map(fields.map(({ name, value }) => [name, value]));
  const earlier = new Map(before?.verdicts.map((given) => [given.name, given]));
  const later = new Map(after.verdicts.map((given) => [given.name, given]));

  const read = (snapshot: typeof later, name: string) => {
    const { verdict = null, value: correction = null } = snapshot.get(name) ?? {};
    const value = machine.get(name) ?? null;
    return { verdict, value: finalValueOf({ value, verdict, correction }) };
  };

  // A field that was added and then taken away is in the snapshots alone.
  const names = new Set([...machine.keys(), ...earlier.keys(), ...later.keys()]);
  return [...names].flatMap((name) => {
    const from = read(earlier, name);
    const to = read(later, name);
    if (from.verdict === to.verdict && from.value === to.value) return [];
    return { name, verdict: to.verdict, from: from.value, to: to.value };
  });
}
