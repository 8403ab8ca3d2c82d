import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ReportScreen } from '@/components/report/report-screen';

export const metadata: Metadata = { title: 'Case report' };

export default async function ReportPage({
  params,
}: {
  params: Promise<{ key: string }>;
}): Promise<ReactNode> {
  const key = decodeURIComponent((await params).key);
  return <ReportScreen key={key} caseKey={key} />;
}
