import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ReferenceScreen } from '@/components/api-reference/reference-screen';

export const metadata: Metadata = { title: 'API reference' };

export default function ApiReferencePage(): ReactNode {
  return <ReferenceScreen />;
}
