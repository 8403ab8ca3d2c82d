import { exactValue } from '@/lib/cases/fact-words';
import type { Attempt, Fact } from '@/lib/cases/schema';
import type { Json } from '@/lib/core/json';
import type { Claim, ClaimKind } from './claim-schema';
import { type Finding, keyFindings, standingFinder, topicsOf } from './findings';
import type { Conflict, Evidence } from './schema';
import { describeUnits } from './words';

/** What the page, the Markdown and the print all show. */
export interface Report {
  findings: Finding[];
  facts: Fact[];
  /** Claims that no open conflict or ruling is against, by topic and then period. */
  established: Record<ClaimKind, Claim[]>;
  /** For each topic whose values come in several units. */
  notCompared: { topic: string; note: string }[];
  /** Open ones first. */
  contested: Conflict[];
  gaps: Attempt[];
}

export function buildReport(file: Evidence & { facts: Fact[]; attempts: Attempt[] }): Report {
  const standingOf = standingFinder(file.conflicts);
  const topics = topicsOf(file);
  const standing = topics
    .flatMap(({ claims }) => claims)
    .filter((claim) => ['upheld', 'undisputed'].includes(standingOf(claim)));
  const ofKind = (kind: ClaimKind): Claim[] => standing.filter((claim) => claim.kind === kind);

  return {
    findings: keyFindings(file),
    facts: file.facts,
    established: { figure: ofKind('figure'), news: ofKind('news'), technical: ofKind('technical') },
    notCompared: topics.flatMap(({ name, claims }) => {
      const note = describeUnits(claims);
      return note ? { topic: name, note } : [];
    }),
    contested: ['open', 'ruled'].flatMap((status) =>
      file.conflicts.filter((conflict) => conflict.status === status),
    ),
    // An empty result is an answer.
    gaps: file.attempts.filter(({ outcome }) => outcome === 'failed' || outcome === 'partial'),
  };
}

export const reportWords = {
  basis:
    'Claims, grades and attempts are as agents reported them. The server compared values, and checked excerpts where the text was attached.',
  noFindings: 'No claims have been made on this case.',
  noEstablished: 'Nothing is established.',
  noContested: 'No claims conflict.',
  noGaps: 'No look-up was reported as failed or partial.',
  kinds: { figure: 'Figures', news: 'News', technical: 'Technical findings' },
} as const;

export const factColumns: Record<string, (fact: Fact) => string> = {
  Fact: ({ issue, name }) => (issue ? `${issue}: ${name}` : name),
  Value: (fact) =>
    fact.disputed
      ? `${exactValue(fact)} (an agent reports ${exactValue(fact.disputed)})`
      : exactValue(fact),
  Source: ({ source }) => source ?? 'None given',
  'Recorded by': ({ author }) => author.name,
  Seen: ({ observedAt }) => `${observedAt.slice(0, 16).replace('T', ' ')} UTC`,
};

export function describeClaimIn({ ruling, suggested }: Conflict, { id }: Claim): string {
  if (ruling) return ruling.standing.includes(id) ? 'Stands' : 'Set aside';
  return id === suggested ? 'Open, highest grade' : 'Open';
}

export interface GapWords {
  outcome: string;
  query: string;
  details: { label: string; text: string }[];
}

export function describeGap({ outcome, query, failure, result, alternatives }: Attempt): GapWords {
  const details = [
    { label: 'Failure', text: failure ?? '' },
    { label: 'Found so far', text: asText(result) },
    { label: 'Could be tried', text: alternatives.join('; ') },
  ];
  return {
    outcome: outcome === 'failed' ? 'Failed' : 'Partial',
    query: asText(query) || 'A look-up with no query given',
    details: details.filter(({ text }) => text !== ''),
  };
}

function asText(value: Json): string {
  return typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);
}
