import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { SourceScreen } from '@/components/sources/page/source-screen';

export const metadata: Metadata = { title: 'Source' };

export default async function SourcePage({
  params,
}: {
  params: Promise<{ key: string }>;
}): Promise<ReactNode> {
  const key = decodeURIComponent((await params).key);
  return (
    <RequirePermission permission="policy.read" title="Source">
      <SourceScreen key={key} sourceKey={key} />
    </RequirePermission>
  );
}
