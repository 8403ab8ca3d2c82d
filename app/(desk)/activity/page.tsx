import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ActivityLog } from '@/components/activity/activity-log';

export const metadata: Metadata = { title: 'Activity' };

export default function ActivityPage(): ReactNode {
  return <ActivityLog />;
}
