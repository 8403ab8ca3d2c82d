import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import type { Proposal } from '@/lib/escalations/proposal-schema';
import { ProposalStatus } from './proposal-status';
import { describeProposal } from '@/components/escalations/wording';

interface Props {
  proposals: Proposal[];
  onShow: (id: string) => void;
}

export function OtherProposals({ proposals, onShow }: Props): ReactNode {
  if (proposals.length === 0) return null;

  const next = proposals.find(({ status }) => status === 'pending');
  return (
    <section aria-label="Other proposals">
      <Heading aside="Each is its own decision">Other proposals</Heading>
      <Card className="divide-y">
        {proposals.map((proposal) => (
          <div key={proposal.id} className="flex items-center gap-2 py-1 pr-1 pl-3">
            <ProposalStatus proposal={proposal} />
            <span className="min-w-0 flex-1 truncate">{describeProposal(proposal)}</span>
            <Button
              variant="quiet"
              shortcut={proposal === next ? 'N' : undefined}
              shortcutLabel="Show the next proposal"
              aria-label={`Show ${describeProposal(proposal)}`}
              onClick={() => onShow(proposal.id)}
            >
              Show
            </Button>
          </div>
        ))}
      </Card>
    </section>
  );
}
