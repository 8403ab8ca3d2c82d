'use client';

import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { ApiError } from '@/lib/client/api-error';
import { API_KEY } from '@/lib/client/use-api';
import { SESSION_CHANGE } from './session';
import { SignInAgain } from './sign-in-again';

type TextField = HTMLInputElement | HTMLTextAreaElement;

/**
 * Once the session has ended, a reload leads to the sign-in page and from there back here. Where
 * that would lose typing, the person signs in on top of the page.
 */
export function SessionWatch(): ReactNode {
  const client = useQueryClient();
  const [isAsking, setAsking] = useState(false);

  useEffect(() => {
    let edited: TextField[] = [];
    const isLive = ({ isConnected, value }: TextField): boolean => isConnected && value !== '';
    function noteTyping({ target }: Event): void {
      const isText = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      // Changing one's password ends the session on purpose.
      if (!isText || target.type === 'password' || edited.includes(target)) return;
      edited = [...edited.filter(isLive), target];
    }
    document.addEventListener('input', noteTyping);

    const stop = client.getQueryCache().subscribe((event) => {
      if (event.type !== 'updated' || event.action.type !== 'error') return;
      const { error } = event.action;
      const hasEnded = error instanceof ApiError && error.code === 'unauthenticated';
      if (!hasEnded || client.isMutating({ mutationKey: SESSION_CHANGE })) return;
      if (edited.some(isLive)) return setAsking(true);

      stop();
      window.location.reload();
    });
    return () => {
      stop();
      document.removeEventListener('input', noteTyping);
    };
  }, [client]);

  function carryOn(): void {
    // This also drops the requests that are still on their way with the old session.
    void client.invalidateQueries({ queryKey: [API_KEY] });
    setAsking(false);
  }

  return (
    isAsking && (
      <SignInAgain
        title="Your session has ended"
        description="Sign in again to go on. What you typed is kept, unless you cancel."
        label="Sign in"
        onSignedIn={carryOn}
        onClose={() => window.location.reload()}
      />
    )
  );
}
