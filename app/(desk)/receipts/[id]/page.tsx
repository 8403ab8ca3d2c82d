import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { ReceiptScreen } from '@/components/receipts/receipt-screen';

export const metadata: Metadata = { title: 'Receipt' };

export default async function ReceiptPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  return (
    <RequirePermission permission="sources.read" title="Receipt">
      <ReceiptScreen key={id} id={id} />
    </RequirePermission>
  );
}
