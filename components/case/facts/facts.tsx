'use client';

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BindShortcut } from '@/components/keyboard/use-shortcut';
import { PanelBox, PanelSection } from '@/components/ui/panel';
import { Voice } from '@/components/ui/voice';
import type { Issue } from '@/lib/cases/details-schema';
import type { Fact } from '@/lib/cases/schema';
import { useCan } from '@/lib/client/me';
import { SmallButton } from '../small-button';
import { FactDialog } from './fact-dialog';
import { FactList } from './fact-list';
import { IssueDialog } from './issue-dialog';
import { IssueStatus } from './issue-status';

interface Props {
  caseKey: string;
  issues: Issue[];
  facts: Fact[];
}

export function Facts({ caseKey, issues, facts }: Props): ReactNode {
  const canRecord = useCan('cases.record');
  const [adding, setAdding] = useState<'fact' | 'issue' | null>(null);
  const [corrected, setCorrected] = useState<Fact | null>(null);

  function rowsOf(issue: string | null): ReactNode {
    const own = facts.filter((fact) => fact.issue === issue);
    if (own.length === 0) return null;
    return (
      <FactList
        caseKey={caseKey}
        facts={own}
        onCorrect={canRecord ? setCorrected : undefined}
        className={issue === null ? undefined : 'mt-1.5 border-t pt-1'}
      />
    );
  }

  const general = rowsOf(null);
  const byPeople = facts.filter(({ author }) => author.kind === 'person').length;
  const voice = byPeople < facts.length && (
    <Voice of="agent">{byPeople > 0 ? 'Agent’s, unless marked' : 'Agent’s report'}</Voice>
  );

  return (
    <PanelSection title={issues.length > 0 ? 'Issues and facts' : 'Facts'} aside={voice}>
      {!general && issues.length === 0 && (
        <p className="meta">No facts have been recorded for this case.</p>
      )}
      {general && <PanelBox>{general}</PanelBox>}
      {issues.map((issue) => (
        <PanelBox key={issue.name} role="group" aria-label={issue.name}>
          <div className="flex items-start justify-between gap-2">
            <h4 className="min-w-0 font-medium wrap-anywhere">{issue.name}</h4>
            <IssueStatus caseKey={caseKey} issue={issue} />
          </div>
          {rowsOf(issue.name)}
        </PanelBox>
      ))}

      {canRecord && (
        <div className="mt-1.5 -mb-1.5 -ml-1.5 flex gap-1">
          <SmallButton icon={Plus} onClick={() => setAdding('fact')}>
            Add a fact
          </SmallButton>
          <SmallButton icon={Plus} onClick={() => setAdding('issue')}>
            Add an issue
          </SmallButton>
          <BindShortcut label="Add a fact" onRun={() => setAdding('fact')} />
        </div>
      )}
      {adding === 'issue' && <IssueDialog caseKey={caseKey} onClose={() => setAdding(null)} />}
      {adding === 'fact' && (
        <FactDialog caseKey={caseKey} issues={issues} onClose={() => setAdding(null)} />
      )}
      {corrected && (
        <FactDialog
          caseKey={caseKey}
          issues={issues}
          fact={corrected}
          onClose={() => setCorrected(null)}
        />
      )}
    </PanelSection>
  );
}
