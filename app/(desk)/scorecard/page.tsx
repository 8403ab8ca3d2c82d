import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { ScorecardScreen } from '@/components/scorecard/scorecard-screen';

export const metadata: Metadata = { title: 'Scorecard' };

export default function ScorecardPage(): ReactNode {
  return (
    <RequirePermission permission="scorecard.read" title="Scorecard">
      <ScorecardScreen />
    </RequirePermission>
  );
}
