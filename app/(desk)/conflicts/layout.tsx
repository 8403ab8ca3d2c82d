import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { ConflictWorkspace } from '@/components/conflicts/conflict-workspace';

export const metadata: Metadata = { title: 'Conflicts' };

export default function ConflictsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <RequirePermission permission="conflicts.read" title="Conflicts">
      <ConflictWorkspace>{children}</ConflictWorkspace>
    </RequirePermission>
  );
}
