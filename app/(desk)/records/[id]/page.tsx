import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { RecordScreen } from '@/components/records/record-screen';

export const metadata: Metadata = { title: 'Record' };

export default async function RecordPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  return (
    <RequirePermission permission="sources.read" title="Record">
      <RecordScreen key={id} id={id} />
    </RequirePermission>
  );
}
