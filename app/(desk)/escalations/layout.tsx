import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { EscalationWorkspace } from '@/components/escalations/queue/escalation-workspace';

export const metadata: Metadata = { title: 'Escalations' };

export default function EscalationsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <RequirePermission permission="escalations.read" title="Escalations">
      <EscalationWorkspace>{children}</EscalationWorkspace>
    </RequirePermission>
  );
}
