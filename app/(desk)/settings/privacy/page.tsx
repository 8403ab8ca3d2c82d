import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PrivacySettings } from '@/components/erasure/privacy-settings';

export const metadata: Metadata = { title: 'Privacy' };

export default function PrivacyPage(): ReactNode {
  return <PrivacySettings />;
}
