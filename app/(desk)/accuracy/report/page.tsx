import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { ReportScreen } from '@/components/accuracy/report/report-screen';

export const metadata: Metadata = { title: 'Accuracy report' };

export default function ReportPage(): ReactNode {
  return (
    <RequirePermission permission="accuracy.read" title="Accuracy report">
      <ReportScreen />
    </RequirePermission>
  );
}
