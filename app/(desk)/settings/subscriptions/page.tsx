import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SubscriptionsSettings } from '@/components/subscriptions/subscriptions-settings';

export const metadata: Metadata = { title: 'Subscriptions' };

export default function SubscriptionsPage(): ReactNode {
  return <SubscriptionsSettings />;
}
