import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PeopleSettings } from '@/components/settings/people-settings';

export const metadata: Metadata = { title: 'People' };

export default function PeoplePage(): ReactNode {
  return <PeopleSettings />;
}
