import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { OperationsScreen } from '@/components/operations/operations-screen';

export const metadata: Metadata = { title: 'Operations' };

export default function OperationsPage(): ReactNode {
  return (
    <RequirePermission permission="holds.read" title="Operations">
      <OperationsScreen />
    </RequirePermission>
  );
}
