import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { ExtractorsScreen } from '@/components/accuracy/extractors/extractors-screen';

export const metadata: Metadata = { title: 'Extractors' };

export default function ExtractorsPage(): ReactNode {
  return (
    <RequirePermission permission="accuracy.read" title="Extractors">
      <ExtractorsScreen />
    </RequirePermission>
  );
}
