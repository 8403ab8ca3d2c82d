import type { ReactNode } from 'react';
import { ConflictDetail } from '@/components/conflicts/conflict-detail';

export default async function ConflictPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  return <ConflictDetail key={id} id={id} />;
}
