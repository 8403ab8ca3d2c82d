import { exact, inline } from '@/lib/core/markdown';
import { findingLine } from '@/lib/evidence/claims-markdown';
import { keyFindings, type Standing, standingFinder } from '@/lib/evidence/findings';
import type { Evidence } from '@/lib/evidence/schema';
import {
  describeOutcome,
  nameSource,
  printDates,
  printPeriod,
  printValue,
} from '@/lib/evidence/words';
import type { Section } from './fit-sections';
import { line, nameOf } from './phrases';

export function findingsSection(evidence: Evidence): Section {
  const items = keyFindings(evidence).map(findingLine);
  return { heading: 'Key findings', decisive: true, details: { noun: 'key finding', items } };
}

export function rulingsSection({ conflicts }: Evidence): Section {
  const items = conflicts.flatMap((conflict) => {
    const { topic, ruling } = conflict;
    if (!ruling) return [];
    return line(
      `**Settled.** ${inline(topic)}: ${inline(describeOutcome(conflict, ruling))}`,
      `ruled by ${nameOf({ name: ruling.by })}`,
      `reason: ${inline(ruling.reason)}`,
    );
  });
  return { heading: 'Rulings', decisive: true, details: { noun: 'ruling', items } };
}

const standings: Record<Standing, string> = {
  contested: '**Contested**, so do not rely on it',
  upheld: 'Settled: it stands',
  set_aside: 'Settled: set aside, so do not use it',
  undisputed: 'Undisputed',
};

export function claimsSection({ claims, conflicts }: Evidence): Section {
  const standingOf = standingFinder(conflicts);
  const items = claims.map((claim) =>
    line(
      standings[standingOf(claim)],
      `${inline(claim.topic)}: ${exact(printValue(claim))}`,
      claim.covers.basis === 'period' && printPeriod(claim),
      ...claim.sources.map(
        (source) =>
          `source: ${inline(nameSource(source))}, ${printDates(source)}, ${source.grade ?? 'ungraded'}`,
      ),
    ),
  );
  return { heading: 'Claims', details: { noun: 'claim', items } };
}
