import type { ReactNode } from 'react';
import { PanelBox, PanelSection } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import { Voice } from '@/components/ui/voice';
import type { Fact } from '@/lib/cases/schema';
import { formatMoney } from '@/lib/core/money';
import { Extra } from './extra';

export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  if (facts.length === 0) {
    return (
      <PanelSection title="Facts">
        <p className="meta">No facts have been recorded for this case.</p>
      </PanelSection>
    );
  }

  const issues = [...new Set(facts.map(({ issue }) => issue))];
  return (
    <PanelSection title="Facts" aside={<Voice of="agent">Agent’s report</Voice>}>
      {issues.map((issue) => (
        <PanelBox key={issue ?? ''}>
          {issue && <h4 className="mb-1 border-b pb-1.5 font-medium wrap-anywhere">{issue}</h4>}
          <ul>
            {facts
              .filter((fact) => fact.issue === issue)
              .map((fact) => (
                <FactRow key={fact.id} fact={fact} />
              ))}
          </ul>
        </PanelBox>
      ))}
    </PanelSection>
  );
}

function FactRow({ fact }: { fact: Fact }): ReactNode {
  return (
    <li className="py-1 wrap-anywhere">
      <div className="flex flex-wrap items-baseline justify-between gap-x-2">
        <span className="text-ink-2">{fact.name}</span>
        <span className="font-medium whitespace-pre-wrap tabular-nums">{factText(fact)}</span>
      </div>
      <div className="meta flex justify-between gap-2">
        <span>{fact.source ?? 'No source given'}</span>
        <Time value={fact.observedAt} className="flex-none" />
      </div>
      <Extra members={fact.extra} />
      {fact.earlier.map((version) => (
        <p key={version.version} className="meta">
          Was {factText(version)}
          {version.source && ` (${version.source})`}, <Time value={version.observedAt} />
        </p>
      ))}
    </li>
  );
}

function factText({ value, currency }: Pick<Fact, 'value' | 'currency'>): string {
  return currency ? formatMoney({ amount: String(value), currency }) : String(value);
}
