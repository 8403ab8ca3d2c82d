import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { HoldWorkspace } from '@/components/holds/hold-workspace';

export const metadata: Metadata = { title: 'Holds' };

export default function HoldsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <RequirePermission permission="holds.read" title="Holds">
      <HoldWorkspace>{children}</HoldWorkspace>
    </RequirePermission>
  );
}
