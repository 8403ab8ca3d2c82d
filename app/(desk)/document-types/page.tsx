import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { TypesScreen } from '@/components/document-types/types-screen';

export const metadata: Metadata = { title: 'Document types' };

export default function DocumentTypesPage(): ReactNode {
  return (
    <RequirePermission permission="types.read" title="Document types">
      <TypesScreen />
    </RequirePermission>
  );
}
