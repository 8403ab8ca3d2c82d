import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ADDRESS_HEADER, signInAddress } from '@/components/access/return-address';
import { Desk } from '@/components/shell/desk';
import { MeProvider } from '@/lib/client/me';
import { currentViewer } from '@/lib/server/current-viewer';

export default async function DeskLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const viewer = await currentViewer();
  if (!viewer) redirect(signInAddress((await headers()).get(ADDRESS_HEADER)));

  return (
    <MeProvider initial={viewer}>
      <Desk>{children}</Desk>
    </MeProvider>
  );
}
