'use client';

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { ThemeProvider } from 'next-themes';
import { NuqsAdapter } from 'nuqs/adapters/next/app';
import { Tooltip } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { useKeyListener } from '@/components/keyboard/use-key-listener';
import { Toasts } from '@/components/ui/toast';

// A desk on this machine works without a network, and any other must say that it has failed.
const always = { networkMode: 'always' } as const;
const defaultOptions = { queries: always, mutations: always };

export function Providers({ nonce, children }: { nonce?: string; children: ReactNode }): ReactNode {
  const [queryClient] = useState(() => new QueryClient({ defaultOptions }));
  useKeyListener();

  return (
    <ThemeProvider
      nonce={nonce}
      attribute="data-theme"
      storageKey="holdpoint:theme"
      disableTransitionOnChange
    >
      <QueryClientProvider client={queryClient}>
        <NuqsAdapter>
          <Tooltip.Provider delayDuration={200}>{children}</Tooltip.Provider>
          <Toasts />
        </NuqsAdapter>
      </QueryClientProvider>
    </ThemeProvider>
  );
}
