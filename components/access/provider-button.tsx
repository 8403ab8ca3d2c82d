'use client';

import { useMutation } from '@tanstack/react-query';
import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/error-note';
import { signInAtProvider } from './session';

export function ProviderButton({ next }: { next: string }): ReactNode {
  const leave = useMutation({ mutationFn: () => signInAtProvider(next) });
  return (
    <>
      <Button
        variant="primary"
        icon={LogIn}
        autoFocus
        pending={leave.isPending}
        className="h-8.5"
        onClick={() => leave.mutate()}
      >
        Continue with single sign-on
      </Button>
      <ErrorNote error={leave.error} />
    </>
  );
}
