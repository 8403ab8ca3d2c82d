'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { factText } from '@/components/case/facts/fact-text';
import { useCase } from '@/components/case/use-case';
import { useMessageDraft } from '@/components/conversation/use-message-draft';
import { Note } from '@/components/ui/note';
import type { Escalation } from '@/lib/escalations/schema';
import { describeProposal } from '../wording';

/** What would be left behind if the escalation were finished now. */
export function LooseEnds({ escalation }: { escalation: Escalation }): ReactNode {
  const { issues = [], facts = [] } = useCase(escalation.case).data ?? {};
  const unsent = useMessageDraft('reply', escalation.case).text.trim();
  const undecided = escalation.proposals.filter(({ status }) => status === 'pending');
  const open = issues.filter(({ status }) => status === 'open').map(({ name }) => name);
  const promises = facts.filter(
    ({ kind, issue }) => kind === 'promise' && (issue === null || open.includes(issue)),
  );
  if (!unsent && undecided.length + open.length + promises.length === 0) return null;

  return (
    <Note tone="warn" icon={TriangleAlert}>
      <ul className="space-y-1">
        {undecided.length > 0 && (
          <li>
            <b>Not decided: {undecided.map(describeProposal).join(', ')}.</b> If you go on, the
            agent is told that it was not approved. To decide it, cancel this first.
          </li>
        )}
        {unsent && (
          <li className="line-clamp-2">
            <b>Your reply has not been sent:</b> “{unsent}”
          </li>
        )}
        {open.length > 0 && (
          <li className="line-clamp-2">
            <b>Still open:</b> {open.join(', ')}
          </li>
        )}
        {promises.length > 0 && (
          <li className="line-clamp-3">
            <b>Promised to the customer:</b> {promises.map(factText).join('; ')}
          </li>
        )}
      </ul>
    </Note>
  );
}
