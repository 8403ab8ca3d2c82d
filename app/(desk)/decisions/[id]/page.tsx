import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { DecisionScreen } from '@/components/decisions/decision-screen';

export const metadata: Metadata = { title: 'Decision' };

export default async function DecisionPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  return (
    <RequirePermission permission="holds.read" title="Decision">
      <DecisionScreen key={id} id={id} />
    </RequirePermission>
  );
}
