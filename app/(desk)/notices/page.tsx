import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { NoticesScreen } from '@/components/operations/notices-screen';

export const metadata: Metadata = { title: 'Notices' };

export default function NoticesPage(): ReactNode {
  return (
    <RequirePermission permission="notices.read" title="Notices">
      <NoticesScreen />
    </RequirePermission>
  );
}
