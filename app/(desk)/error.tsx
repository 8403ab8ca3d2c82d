'use client';

import type { ReactNode } from 'react';
import { ErrorNote } from '@/components/ui/error-note';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';

export default function DeskError({ retry }: { retry: () => void }): ReactNode {
  return (
    <Page>
      <Bar>
        <BarTitle>This page failed</BarTitle>
      </Bar>
      <Body>
        <ErrorNote
          error="The page could not be shown. Your drafts are kept. Try again, or reload it."
          onRetry={retry}
        />
      </Body>
    </Page>
  );
}
