import type { Attempt } from '@/lib/cases/schema';
import { groupBy } from '@/lib/core/group-by';
import { inline, list, quote, table } from '@/lib/core/markdown';
import type { Claim } from './claim-schema';
import { claimsTable, findingsMarkdown, sourcedStatement } from './claims-markdown';
import { describeClaimIn, describeGap, factColumns, type Report, reportWords } from './report';
import { topicKey } from './rules/compare';
import type { Conflict } from './schema';
import { describeStanding } from './words';

export function reportMarkdown(key: string, report: Report): string {
  const { findings, contested, gaps } = report;
  const blocks = [
    `# Report on case ${inline(key)}`,
    ...section('Key findings', [findingsMarkdown(findings)], reportWords.noFindings),
    ...section('Established', establishedBlocks(report), reportWords.noEstablished),
    ...section('Contested', contested.flatMap(conflictBlocks), reportWords.noContested),
    ...section('Gaps in coverage', [list(gaps.map(gapLine))], reportWords.noGaps),
    reportWords.basis,
  ];
  return `${blocks.join('\n\n')}\n`;
}

function section(title: string, blocks: string[], otherwise: string): string[] {
  const written = blocks.filter(Boolean);
  return [`## ${title}`, ...(written.length > 0 ? written : [otherwise])];
}

function establishedBlocks({ facts, established, notCompared }: Report): string[] {
  const { figure, news, technical } = established;
  const { kinds } = reportWords;
  const stories = groupBy(news, ({ topic }) => topicKey(topic)).map(
    (claims) => `${inline(claims[0].topic)}: ${claims.flatMap(statementsOf).join(' ')}`,
  );
  const points = technical.flatMap((claim) =>
    statementsOf(claim).map((statement) => `${inline(claim.topic)}: ${statement}`),
  );
  const factRows = facts.map((fact) => Object.values(factColumns).map((read) => read(fact)));
  return [
    ...(facts.length > 0 ? ['### Facts', table(Object.keys(factColumns), factRows)] : []),
    ...notCompared.map(({ topic, note }) => `**Not compared.** ${inline(topic)}: ${inline(note)}`),
    ...(figure.length > 0 ? [`### ${kinds.figure}`, claimsTable(figure)] : []),
    ...(news.length > 0 ? [`### ${kinds.news}`, ...stories] : []),
    ...(technical.length > 0 ? [`### ${kinds.technical}`, list(points)] : []),
  ];
}

function statementsOf(claim: Claim): string[] {
  return claim.sources.map((source) => sourcedStatement(claim, source));
}

function conflictBlocks(conflict: Conflict): string[] {
  const { topic, claims, flag, ruling } = conflict;
  return [
    `### ${inline(topic)}`,
    ...(flag ? [`Flagged by ${inline(flag.author.name)}:`, quote(flag.reason)] : []),
    inline(describeStanding(conflict)),
    ruling ? quote(ruling.reason) : '',
    claimsTable(claims, (claim) => describeClaimIn(conflict, claim)),
  ];
}

function gapLine(attempt: Attempt): string {
  const { outcome, query, details } = describeGap(attempt);
  const notes = details.map(({ label, text }) => `${label}: ${inline(text)}`);
  return [`**${outcome}.** ${inline(query)}`, ...notes].join(' · ');
}
