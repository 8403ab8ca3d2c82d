import type { Issue } from '@/lib/cases/details-schema';
import { exactValue } from '@/lib/cases/fact-words';
import type { Fact } from '@/lib/cases/schema';
import { exact, list, table } from '@/lib/core/markdown';
import type { Section } from './fit-sections';
import { line, nameOf } from './phrases';

const columns: Record<string, (fact: Fact) => string> = {
  Issue: ({ issue }) => issue ?? '',
  Fact: ({ name }) => name,
  Value: exactValue,
  Kind: ({ kind }) => kind,
  Source: ({ source }) => source ?? '',
  Seen: ({ observedAt }) => observedAt.replace(/\.\d+Z$/, 'Z'),
  'Set by a person': ({ author }) => (author.kind === 'person' ? author.name : ''),
  Also: ({ extra }) => (Object.keys(extra).length > 0 ? JSON.stringify(extra) : ''),
};

export function factsSection(facts: Fact[]): Section {
  if (facts.length === 0) return { heading: 'Facts', kept: ['None have been recorded.'] };

  const used = Object.entries(columns).filter(
    ([heading, read]) => heading === 'Value' || facts.some((fact) => read(fact) !== ''),
  );
  const headings = used.map(([heading]) => heading);
  const kept = [
    'Quote these values exactly. They record what was seen or promised, and authorise nothing.',
    table(
      headings,
      facts.map((fact) => used.map(([, read]) => read(fact))),
    ),
  ];
  if (facts.some(({ kind }) => kind === 'promise')) {
    kept.push('A fact of the kind promise is something that the customer has been promised.');
  }
  return { heading: 'Facts', kept };
}

export function disputesSection(facts: Fact[]): Section {
  const items = facts.flatMap((fact) =>
    fact.disputed
      ? line(
          label(fact),
          `use ${exact(exactValue(fact))}, set by ${nameOf(fact.author)}`,
          `the agent's ${exact(exactValue(fact.disputed))} does not stand unless a person accepts it`,
        )
      : [],
  );
  return { heading: 'Disputed facts', kept: [list(items)] };
}

export function issuesSection(issues: Issue[]): Section {
  const items = issues.map(
    ({ name, status }) => `${status === 'open' ? 'Open' : 'Resolved'}: ${exact(name)}`,
  );
  return { heading: 'Issues', kept: [list(items)] };
}

export function historySection(facts: Fact[]): Section {
  const items = facts.flatMap((fact) =>
    fact.earlier
      .filter((entry) => entry.applied && exactValue(entry) !== exactValue(fact))
      .map((entry) => line(label(fact), `was ${exact(exactValue(entry))} at ${entry.observedAt}`)),
  );
  return {
    heading: 'Earlier values, no longer current',
    details: { noun: 'earlier value', items },
  };
}

function label({ name, issue }: Fact): string {
  return `Fact ${exact(name)}${issue ? ` in ${exact(issue)}` : ''}`;
}
