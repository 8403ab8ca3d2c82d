import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ChoicesScreen } from '@/components/notifications/choices-screen';

export const metadata: Metadata = { title: 'Notifications' };

export default function NotificationsPage(): ReactNode {
  return <ChoicesScreen />;
}
