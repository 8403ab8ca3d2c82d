import type { ReactNode } from 'react';
import { SittingRecord } from '@/components/holds/sitting/sitting-record';

export default async function SigningPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  return <SittingRecord key={id} id={id} />;
}
