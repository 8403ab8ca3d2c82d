'use client';

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { ThemeProvider } from 'next-themes';
import { NuqsAdapter } from 'nuqs/adapters/next/app';
import { Tooltip } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { useKeyListener } from '@/components/keyboard/use-key-listener';
import { Toasts } from '@/components/ui/toast';

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [queryClient] = useState(() => new QueryClient());
  useKeyListener();

  return (
    <ThemeProvider attribute="data-theme" storageKey="holdpoint:theme" disableTransitionOnChange>
      <QueryClientProvider client={queryClient}>
        <NuqsAdapter>
          <Tooltip.Provider delayDuration={200}>{children}</Tooltip.Provider>
          <Toasts />
        </NuqsAdapter>
      </QueryClientProvider>
    </ThemeProvider>
  );
}
