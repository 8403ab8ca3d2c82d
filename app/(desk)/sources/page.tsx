import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { SourcesScreen } from '@/components/sources/sources-screen';

export const metadata: Metadata = { title: 'Sources' };

export default function SourcesPage(): ReactNode {
  return (
    <RequirePermission permission="policy.read" title="Sources">
      <SourcesScreen />
    </RequirePermission>
  );
}
