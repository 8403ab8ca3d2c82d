import type { z } from 'zod';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { compareDecimals } from '@/lib/core/money';
import type { Row } from '@/lib/db/client';
import type { fact, Fact } from './schema';

export type FactView = z.input<typeof fact>;

/** Where one fact stands after its entries so far. */
export interface Standing {
  applied: Row.Fact;
  latest: Row.Fact;
}

export function identity({ issue, name }: Pick<Row.Fact, 'issue' | 'name'>): string {
  return JSON.stringify([issue, name]);
}

/** The same for names that differ only in letter case, spaces or underscores. */
export function looseIdentity(fact: Pick<Row.Fact, 'issue' | 'name'>): string {
  return identity(fact)
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

export function advance(before: Standing | undefined, row: Row.Fact): Standing {
  return { applied: row.applied || !before ? row : before.applied, latest: row };
}

/** An agent that comes round to the person's value ends its own dispute. */
export function disputeOf({ applied, latest }: Standing): Row.Fact | null {
  return applied.authorKind !== 'person' || agree(applied, latest) ? null : latest;
}

type Effect = 'repeats' | 'applies' | 'predates' | 'disputes' | 'repeats_dispute' | 'ends_dispute';

/** What a new entry does to a fact. An agent never replaces what a person has set. */
export function effectOf(before: Standing | undefined, row: Row.Fact): Effect {
  if (!before) return 'applies';

  const isPersons = before.applied.authorKind === 'person';
  const dispute = disputeOf(before);
  if (row.authorKind === 'person') {
    return isPersons && !dispute && saysTheSame(before.applied, row) ? 'repeats' : 'applies';
  }
  if (!isPersons) {
    if (saysTheSame(before.applied, row)) return 'repeats';
    if (!predates(row, before.applied)) return 'applies';
    return saysTheSame(before.latest, row) ? 'repeats' : 'predates';
  }
  if (agree(before.applied, row)) return dispute ? 'ends_dispute' : 'repeats';
  return dispute && saysTheSame(dispute, row) ? 'repeats_dispute' : 'disputes';
}

/** Each fact with its history, in the order of first mention. Rows come oldest first. */
export function toFacts(rows: Row.Fact[]): FactView[] {
  const facts = new Map<string, { standing: Standing; entries: Row.Fact[] }>();
  for (const row of rows) {
    const { standing, entries = [] } = facts.get(identity(row)) ?? {};
    entries.push(row);
    facts.set(identity(row), { standing: advance(standing, row), entries });
  }

  return [...facts.values()].map(({ standing, entries }) => {
    const { applied, latest } = standing;
    const dispute = disputeOf(standing);
    const others = entries.filter((row) => row !== applied && row !== dispute);
    return {
      ...toEntry(applied),
      version: latest.version,
      disputed: dispute && toEntry(dispute),
      earlier: others.reverse().map(toEntry),
    };
  });
}

export function toEntry(row: Row.Fact): Omit<FactView, 'disputed' | 'earlier'> {
  return {
    ...row,
    value: storedJson<Fact['value']>(row.value),
    extra: storedJson<JsonObject>(row.extra),
    issue: row.issue || null,
    author: { kind: row.authorKind, name: row.authorName },
  };
}

/** Only where both say when they were seen. Otherwise the later to arrive is the later seen. */
function predates(row: Row.Fact, standing: Row.Fact): boolean {
  const isDated = ({ observedAt, recordedAt }: Row.Fact): boolean => +observedAt !== +recordedAt;
  return isDated(row) && isDated(standing) && row.observedAt < standing.observedAt;
}

function saysTheSame(a: Row.Fact, b: Row.Fact): boolean {
  const said = ['value', 'currency', 'kind', 'source', 'extra', 'messageId'] as const;
  return said.every((column) => a[column] === b[column]);
}

/** A person types text, so their "2" is an agent's 2. */
function agree(a: Row.Fact, b: Row.Fact): boolean {
  if (a.currency !== b.currency) return false;

  const [x, y] = [String(storedJson(a.value)), String(storedJson(b.value))];
  return a.currency ? compareDecimals(x, y) === 0 : x === y;
}
