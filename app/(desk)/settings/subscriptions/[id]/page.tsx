import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SubscriptionScreen } from '@/components/subscriptions/subscription-screen';

export const metadata: Metadata = { title: 'Subscription' };

export default async function SubscriptionPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  return <SubscriptionScreen key={id} id={id} />;
}
