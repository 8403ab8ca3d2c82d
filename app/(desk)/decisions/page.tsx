import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { DecisionsScreen } from '@/components/decisions/decisions-screen';

export const metadata: Metadata = { title: 'Decisions' };

export default function DecisionsPage(): ReactNode {
  return (
    <RequirePermission permission="holds.read" title="Decisions">
      <DecisionsScreen />
    </RequirePermission>
  );
}
