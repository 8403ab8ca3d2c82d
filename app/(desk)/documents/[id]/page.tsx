import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { DocumentScreen } from '@/components/documents/page/document-screen';

export const metadata: Metadata = { title: 'Document' };

export default async function DocumentPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  // Next hands a page its parameters as they stand in the address.
  const id = decodeURIComponent((await params).id);
  return (
    <RequirePermission permission="documents.read" title="Document">
      <DocumentScreen id={id} />
    </RequirePermission>
  );
}
