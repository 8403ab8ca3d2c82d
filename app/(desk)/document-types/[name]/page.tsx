import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { TypeScreen } from '@/components/document-types/type-screen';

export const metadata: Metadata = { title: 'Document type' };

export default async function DocumentTypePage({
  params,
}: {
  params: Promise<{ name: string }>;
}): Promise<ReactNode> {
  const name = decodeURIComponent((await params).name);
  return (
    <RequirePermission permission="types.read" title="Document type">
      <TypeScreen key={name} name={name} />
    </RequirePermission>
  );
}
