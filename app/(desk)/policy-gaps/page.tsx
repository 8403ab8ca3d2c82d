import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { GapsScreen } from '@/components/policy-gaps/gaps-screen';

export const metadata: Metadata = { title: 'Policy gaps' };

export default function PolicyGapsPage(): ReactNode {
  return (
    <RequirePermission permission="gaps.read" title="Policy gaps">
      <GapsScreen />
    </RequirePermission>
  );
}
