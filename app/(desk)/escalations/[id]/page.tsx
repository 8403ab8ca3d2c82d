import type { ReactNode } from 'react';
import { EscalationDetail } from '@/components/escalations/escalation-detail';

export default async function EscalationPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  return <EscalationDetail key={id} id={id} />;
}
