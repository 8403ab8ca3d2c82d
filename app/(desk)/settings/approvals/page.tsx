import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ApprovalsSettings } from '@/components/settings/approvals-settings';

export const metadata: Metadata = { title: 'Approvals' };

export default function ApprovalsPage(): ReactNode {
  return <ApprovalsSettings />;
}
