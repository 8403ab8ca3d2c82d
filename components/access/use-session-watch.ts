import { useIsMutating } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useApiQuery } from '@/lib/client/use-api';
import { SESSION_CHANGE } from './session';

/** Once the session has ended, a reload leads to the sign-in page and from there back here. */
export function useSessionWatch(): void {
  const { error } = useApiQuery('GET /me');
  const isChanging = useIsMutating({ mutationKey: SESSION_CHANGE }) > 0;
  const hasEnded = error?.code === 'unauthenticated' && !isChanging;

  useEffect(() => {
    if (hasEnded) window.location.reload();
  }, [hasEnded]);
}
