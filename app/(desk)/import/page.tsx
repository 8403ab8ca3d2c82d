import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { ImportScreen } from '@/components/import/import-screen';

export const metadata: Metadata = { title: 'Import' };

export default function ImportPage(): ReactNode {
  return (
    <RequirePermission permission="documents.send" title="Import">
      <ImportScreen />
    </RequirePermission>
  );
}
