import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { ErrorsScreen } from '@/components/accuracy/errors/errors-screen';

export const metadata: Metadata = { title: 'Wrong values' };

export default function ErrorsPage(): ReactNode {
  return (
    <RequirePermission permission="accuracy.read" title="Wrong values">
      <ErrorsScreen />
    </RequirePermission>
  );
}
