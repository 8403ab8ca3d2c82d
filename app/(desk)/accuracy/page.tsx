import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { AccuracyScreen } from '@/components/accuracy/accuracy-screen';

export const metadata: Metadata = { title: 'Accuracy' };

export default function AccuracyPage(): ReactNode {
  return (
    <RequirePermission permission="accuracy.read" title="Accuracy">
      <AccuracyScreen />
    </RequirePermission>
  );
}
