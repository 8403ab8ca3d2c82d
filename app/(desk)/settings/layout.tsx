import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';

export default function SettingsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <RequirePermission permission="access.read" title="Settings">
      {children}
    </RequirePermission>
  );
}
