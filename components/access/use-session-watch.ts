import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { ApiError } from '@/lib/client/api-error';
import { SESSION_CHANGE } from './session';

/** Once the session has ended, a reload leads to the sign-in page and from there back here. */
export function useSessionWatch(): void {
  const client = useQueryClient();

  useEffect(() => {
    const stop = client.getQueryCache().subscribe((event) => {
      if (event.type !== 'updated' || event.action.type !== 'error') return;
      const { error } = event.action;
      const hasEnded = error instanceof ApiError && error.code === 'unauthenticated';
      if (!hasEnded || client.isMutating({ mutationKey: SESSION_CHANGE })) return;

      stop();
      window.location.reload();
    });
    return stop;
  }, [client]);
}
