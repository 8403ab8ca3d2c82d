import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { SittingProvider } from '@/components/holds/sitting/sitting';

export const metadata: Metadata = { title: 'To sign' };

export default function SigningLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <RequirePermission permission="receipts.sign" title="To sign">
      <SittingProvider>{children}</SittingProvider>
    </RequirePermission>
  );
}
