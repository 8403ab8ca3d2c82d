'use client';

import {
  type MutationCacheNotifyEvent,
  type QueryCacheNotifyEvent,
  useQueryClient,
} from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { ApiError } from '@/lib/client/api-error';
import { API_KEY } from '@/lib/client/use-api';
import { SESSION_CHANGE } from './session';
import { SignInAgain } from './sign-in-again';

type TextField = HTMLInputElement | HTMLTextAreaElement;

function takesTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(':read-write:not([type=password])');
}

/**
 * Once the session has ended, a reload leads to the sign-in page and from there back here. Where
 * that would lose typing, the person signs in on top of the page. That waits until they send or
 * leave their text, or else the rest of a sentence would go into the password.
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

    let isWaiting = false;
    function ask(): void {
      isWaiting = false;
      setAsking(true);
    }
    function noteLeaving({ relatedTarget }: FocusEvent): void {
      if (isWaiting && !takesTyping(relatedTarget)) ask();
    }
    document.addEventListener('focusout', noteLeaving);

    const showsEnd = (event: QueryCacheNotifyEvent | MutationCacheNotifyEvent): boolean =>
      event.type === 'updated' &&
      event.action.type === 'error' &&
      event.action.error instanceof ApiError &&
      event.action.error.code === 'unauthenticated' &&
      !client.isMutating({ mutationKey: SESSION_CHANGE });

    const stopReads = client.getQueryCache().subscribe((event) => {
      if (!showsEnd(event)) return;
      if (!edited.some(isLive)) {
        stopReads();
        window.location.reload();
      } else if (takesTyping(document.activeElement)) isWaiting = true;
      else ask();
    });
    const stopWrites = client.getMutationCache().subscribe((event) => {
      if (showsEnd(event) && edited.some(isLive)) ask();
    });
    return () => {
      stopReads();
      stopWrites();
      document.removeEventListener('input', noteTyping);
      document.removeEventListener('focusout', noteLeaving);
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
