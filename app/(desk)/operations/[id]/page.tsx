import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { OperationScreen } from '@/components/operations/operation-screen';

export const metadata: Metadata = { title: 'Operation' };

export default async function OperationPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const id = decodeURIComponent((await params).id);
  return (
    <RequirePermission permission="holds.read" title="Operation">
      <OperationScreen key={id} operationId={id} />
    </RequirePermission>
  );
}
