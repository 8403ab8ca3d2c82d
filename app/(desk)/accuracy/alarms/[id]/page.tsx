import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { AlarmScreen } from '@/components/drift/alarm-screen';

export const metadata: Metadata = { title: 'Drift alarm' };

export default async function AlarmPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  return (
    <RequirePermission permission="alarms.read" title="Drift alarm">
      <AlarmScreen key={id} id={id} />
    </RequirePermission>
  );
}
