import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { AlarmsScreen } from '@/components/drift/alarms-screen';

export const metadata: Metadata = { title: 'Drift alarms' };

export default function AlarmsPage(): ReactNode {
  return (
    <RequirePermission permission="alarms.read" title="Drift alarms">
      <AlarmsScreen />
    </RequirePermission>
  );
}
