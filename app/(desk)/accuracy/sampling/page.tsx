import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { SamplingScreen } from '@/components/sampling/sampling-screen';

export const metadata: Metadata = { title: 'Sampling' };

export default function SamplingPage(): ReactNode {
  return (
    <RequirePermission permission="accuracy.read" title="Accuracy">
      <SamplingScreen />
    </RequirePermission>
  );
}
