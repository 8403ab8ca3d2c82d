import { HoldpointError } from '@/lib/core/error';
import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import {
  advance,
  disputeOf,
  effectOf,
  type FactView,
  identity,
  looseIdentity,
  type Standing,
  toEntry,
  toFacts,
} from './fact-entries';
import { toFactRows } from './fact-rows';
import { exactValue } from './fact-words';
import type { FirstRows } from './first-rows';
import type { NewFact } from './schema';

interface Change {
  row: Row.Fact;
  before?: Standing;
  isDispute: boolean;
}

/**
 * Adds a version for each fact that is new or has changed, and counts those that now stand. `warn`
 * hears of each that does not, because a person has set another value, or a later one is known.
 * The case must be locked.
 */
export async function storeFacts(
  tx: Transaction,
  caseId: string,
  facts: NewFact[],
  warn?: (detail: string, index: number) => void,
  first?: FirstRows,
): Promise<number> {
  if (facts.length === 0) return 0;

  const stored = first ? [] : await storedFacts(tx, caseId);
  const standings = new Map<string, Standing>();
  const enter = (row: Row.Fact): void => {
    standings.set(identity(row), advance(standings.get(identity(row)), row));
  };
  stored.forEach(enter);
  const setByPeople = new Map(
    stored.filter((row) => row.authorKind === 'person').map((row) => [looseIdentity(row), row]),
  );

  const changes: Change[] = [];
  for (const [index, { row, seenVersion }] of (await toFactRows(tx, caseId, facts)).entries()) {
    // Another spelling of its name must not put an agent's value beside a person's.
    const persons =
      row.authorKind !== 'person' &&
      !standings.has(identity(row)) &&
      setByPeople.get(looseIdentity(row));
    if (persons) Object.assign(row, { issue: persons.issue, name: persons.name });

    const before = standings.get(identity(row));
    const version = before?.latest.version ?? 0;
    if (seenVersion !== undefined && seenVersion !== version) throw changedSince(row, before);

    const effect = effectOf(before, row);
    if (before && (effect === 'disputes' || effect === 'repeats_dispute')) {
      warn?.(explainDispute(before.applied, row), index);
    }
    if (before && effect === 'predates') {
      warn?.(
        `“${row.name}” was seen later as ${said(before.applied)}, and that stands. Your value is kept in its history.`,
        index,
      );
    }
    if (effect === 'repeats' || effect === 'repeats_dispute') continue;

    row.version = version + 1;
    row.position = stored.length + changes.length;
    row.applied = effect === 'applies';
    enter(row);
    changes.push({ row, before, isDispute: effect === 'disputes' });
  }
  if (changes.length === 0) return 0;

  const data = changes.map(({ row }) => row);
  if (first) first.add('Fact', data);
  else await tx.db.fact.createMany({ data });
  emitChanges(tx, caseId, changes);
  return changes.filter(({ row }) => row.applied).length;
}

/** The value that stands for each fact, with its history, in the order of first mention. */
export async function readFacts(ctx: Context, caseId: string): Promise<FactView[]> {
  return toFacts(await storedFacts(ctx, caseId));
}

function storedFacts({ db }: Context, caseId: string): Promise<Row.Fact[]> {
  return db.fact.findMany({ where: { caseId }, orderBy: { position: 'asc' } });
}

function emitChanges(tx: Transaction, caseId: string, changes: Change[]): void {
  const subject = { subjectId: caseId, caseId };
  const recorded: string[] = [];
  const disputed: string[] = [];
  for (const { row, before, isDispute } of changes) {
    const { name } = row;
    if (before && row.authorKind === 'person') {
      const data = { name, issue: row.issue || null, from: said(before.applied), to: said(row) };
      tx.emit({ type: 'case.fact_corrected', ...subject, data });
    } else {
      (isDispute ? disputed : recorded).push(name);
    }
  }
  if (recorded.length > 0)
    tx.emit({ type: 'case.facts_recorded', ...subject, data: { names: recorded } });
  if (disputed.length > 0)
    tx.emit({ type: 'case.facts_disputed', ...subject, data: { names: disputed } });
}

function explainDispute(applied: Row.Fact, row: Row.Fact): string {
  return (
    `${applied.authorName} set “${row.name}” to ${said(applied)}, and that stands. ` +
    `Your ${said(row)} is kept, and shown to people as disputed.`
  );
}

function changedSince({ name }: Row.Fact, standing?: Standing): HoldpointError {
  if (!standing) {
    const message = `There is no fact “${name}” to correct. Check its name and issue.`;
    return new HoldpointError('stale_version', message, { version: 0 });
  }
  const { applied, latest } = standing;
  const dispute = disputeOf(standing);
  const message =
    `${applied.authorName} has set “${name}” to ${said(applied)}` +
    (dispute ? `, and ${dispute.authorName} says ${said(dispute)}` : '') +
    '. Check that before you replace it.';
  return new HoldpointError('stale_version', message, { version: latest.version });
}

function said(row: Row.Fact): string {
  return exactValue(toEntry(row));
}
