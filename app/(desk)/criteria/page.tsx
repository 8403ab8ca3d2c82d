import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { CriteriaScreen } from '@/components/criteria/criteria-screen';

export const metadata: Metadata = { title: 'Criteria' };

export default function CriteriaPage(): ReactNode {
  return (
    <RequirePermission permission="escalations.read" title="Criteria">
      <CriteriaScreen />
    </RequirePermission>
  );
}
