import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { AmendScreen } from '@/components/reviews/amend-screen';

export const metadata: Metadata = { title: 'Amend a document' };

export default async function AmendPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const id = decodeURIComponent((await params).id);
  return (
    <RequirePermission permission="reviews.work" title="Amend a document">
      <AmendScreen key={id} id={id} />
    </RequirePermission>
  );
}
