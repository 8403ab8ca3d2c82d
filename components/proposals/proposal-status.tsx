import { Check, Clock, CornerUpLeft, type LucideIcon, TimerOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { Tone } from '@/components/ui/tone';
import type { Proposal } from '@/lib/escalations/proposal-schema';

const looks: Record<Proposal['status'], { label: string; tone: Tone; icon: LucideIcon }> = {
  pending: { label: 'Waiting', tone: 'warn', icon: Clock },
  approved: { label: 'Approved', tone: 'ok', icon: Check },
  rejected: { label: 'Rejected', tone: 'danger', icon: X },
  withdrawn: { label: 'Withdrawn', tone: 'neutral', icon: CornerUpLeft },
  expired: { label: 'Not decided', tone: 'neutral', icon: TimerOff },
};

export function ProposalStatus({ proposal }: { proposal: Proposal }): ReactNode {
  const { label, ...look } = looks[proposal.status];
  if (proposal.awaitsSecondApproval) return <Badge {...look}>Needs a second approval</Badge>;

  const isEditApproved = proposal.edited && proposal.status === 'approved';
  return <Badge {...look}>{isEditApproved ? 'Edited and approved' : label}</Badge>;
}
