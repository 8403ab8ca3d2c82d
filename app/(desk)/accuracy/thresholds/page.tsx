import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { ThresholdsScreen } from '@/components/thresholds/thresholds-screen';

export const metadata: Metadata = { title: 'Thresholds' };

export default function ThresholdsPage(): ReactNode {
  return (
    <RequirePermission permission="accuracy.read" title="Thresholds">
      <ThresholdsScreen />
    </RequirePermission>
  );
}
