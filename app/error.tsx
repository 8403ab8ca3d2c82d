'use client';

import type { ReactNode } from 'react';
import { LoneCard } from '@/components/shell/lone-card';
import { Button } from '@/components/ui/button';

export default function RootError({ retry }: { retry: () => void }): ReactNode {
  return (
    <LoneCard
      title="Holdpoint could not open"
      description="Try again in a moment. If it keeps failing, the server’s log has the reason."
    >
      <Button variant="primary" onClick={() => retry()}>
        Try again
      </Button>
    </LoneCard>
  );
}
