import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CaseScreen } from '@/components/case/page/case-screen';

export const metadata: Metadata = { title: 'Case' };

export default async function CasePage({
  params,
}: {
  params: Promise<{ key: string }>;
}): Promise<ReactNode> {
  // Next hands a page its parameters as they stand in the address.
  const key = decodeURIComponent((await params).key);
  return <CaseScreen key={key} caseKey={key} />;
}
