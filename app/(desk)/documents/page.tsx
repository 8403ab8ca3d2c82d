import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { DocumentsScreen } from '@/components/documents/list/documents-screen';

export const metadata: Metadata = { title: 'Documents' };

export default function DocumentsPage(): ReactNode {
  return (
    <RequirePermission permission="documents.read" title="Documents">
      <DocumentsScreen />
    </RequirePermission>
  );
}
