import { exact, inline, list, table } from '@/lib/core/markdown';
import { count } from '@/lib/core/words';
import type { Citation, Claim } from './claim-schema';
import { type Finding, MOST_QUOTED } from './findings';
import {
  describeStanding,
  describeUnits,
  nameSource,
  printDates,
  printPeriod,
  printValue,
} from './words';

/** One line for each finding, with its sources. */
export function findingsMarkdown(findings: Finding[]): string {
  return list(findings.map(findingLine));
}

/** A row for each source of each claim. `standingOf` adds a column. */
export function claimsTable(claims: Claim[], standingOf?: (claim: Claim) => string): string {
  const headings = ['Topic', 'Value', 'Period', 'Statement', 'Source', 'URL', 'Excerpt', 'Grade'];
  const rows = claims.flatMap((claim) =>
    claim.sources.map((source) => [
      claim.topic,
      source.value === null ? '' : printValue(source),
      printPeriod(claim),
      source.statement ?? '',
      sourceParts({ ...source, url: null }).join(', '),
      source.url ?? '',
      describeExcerpt(source),
      source.grade ?? 'ungraded',
      ...(standingOf ? [standingOf(claim)] : []),
    ]),
  );
  return table(standingOf ? [...headings, 'Standing'] : headings, rows);
}

/** One source's own words, followed by where they come from. */
export function sourcedStatement(claim: Claim, source: Citation): string {
  const value = source.value !== null && exact(printValue(source));
  const period = claim.covers.basis === 'period' && `Period: ${printPeriod(claim)}.`;
  const excerpt = source.excerpt && `Excerpt: ${inline(describeExcerpt(source))}.`;
  const from = [...sourceParts(source).map(inline), source.grade ?? 'ungraded'].join(', ');
  const notes = [
    source.statement && value && `Value: ${value}.`,
    period,
    `Source: ${from}.`,
    excerpt,
  ];
  const said = source.statement ? inline(source.statement) : value;
  return `${said} (${notes.filter(Boolean).join(' ')})`;
}

export function findingLine({ topic, claims, conflict }: Finding): string {
  const quoted = claims.slice(0, MOST_QUOTED).map((claim) => {
    const names = claim.sources.slice(0, MOST_QUOTED).map(briefSource);
    const period = claim.covers.basis === 'period' ? `period ${printPeriod(claim)}; ` : '';
    const sources = [...names, ...more(claim.sources.length, 'source')].join('; ');
    return `${exact(printValue(claim))} (${period}${sources})`;
  });
  const said = [...quoted, ...more(claims.length, 'claim')].join('; ');
  const units = describeUnits(claims);
  const notes = [conflict ? describeStanding(conflict) : units].flatMap((note) => note ?? []);
  const mark = conflict?.status === 'open' ? '**Contested.** ' : '';
  return [`${mark}${inline(topic)}: ${said}.`, ...notes.map(inline)].join(' ');
}

function briefSource(source: Citation): string {
  const doubt = source.excerptCheck?.found === false ? ', excerpt not found' : '';
  return `${inline(nameSource(source))}, ${printDates(source)}, ${source.grade ?? 'ungraded'}${doubt}`;
}

function more(total: number, noun: string): string[] {
  return total > MOST_QUOTED ? [count(total - MOST_QUOTED, `more ${noun}`)] : [];
}

function sourceParts(source: Citation): string[] {
  const { name, url, method, author } = source;
  const parts = [name, url, printDates(source), method && `method: ${method}`, `by ${author.name}`];
  return parts.flatMap((part) => part || []);
}

function describeExcerpt({ excerpt, excerptCheck }: Citation): string {
  if (!excerpt) return '';
  if (!excerptCheck) return `“${excerpt}”, not checked`;
  return `“${excerpt}”, ${excerptCheck.found ? 'found' : 'NOT FOUND'} in the attached text`;
}
