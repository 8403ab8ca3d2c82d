import type { ReactNode } from 'react';
import { HoldDetail } from '@/components/holds/hold-detail';

export default async function HoldPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  return <HoldDetail key={id} id={id} />;
}
