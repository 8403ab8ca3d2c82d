import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { TeamsSettings } from '@/components/teams/teams-settings';

export const metadata: Metadata = { title: 'Teams' };

export default function TeamsPage(): ReactNode {
  return <TeamsSettings />;
}
