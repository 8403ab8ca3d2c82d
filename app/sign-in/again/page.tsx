import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SecondWindow } from '@/components/access/second-window';

export const metadata: Metadata = { title: 'Confirm that it is you' };

interface AgainProps {
  searchParams: Promise<{ done?: string }>;
}

export default async function SignInAgainPage({ searchParams }: AgainProps): Promise<ReactNode> {
  return <SecondWindow isDone={(await searchParams).done !== undefined} />;
}
