'use client';

import { ExternalLink } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { api } from '@/lib/client/api';
import type { ApiError } from '@/lib/client/api-error';
import { useMe } from '@/lib/client/me';
import { SECOND } from '@/lib/core/time';
import type { SignInAgainProps } from './password-dialog';
import { SECOND_WINDOW } from './second-window';

/** Asks the server, and not the other window: a provider's pages may cut that off from this one. */
export function ProviderDialog({
  title,
  description,
  label,
  onSignedIn,
  onClose,
}: SignInAgainProps): ReactNode {
  const { id } = useMe();
  const [isWaiting, setWaiting] = useState(false);
  const finish = useEffectEvent(onSignedIn);

  useEffect(() => {
    let before: string | null | undefined;
    const stop = new AbortController();
    const timer = setInterval(look, SECOND);
    void look();

    async function look(): Promise<void> {
      const now = await api('GET /me', {}, { signal: stop.signal }).catch(({ code }: ApiError) =>
        code === 'unauthenticated' ? null : undefined,
      );
      if (now === undefined || stop.signal.aborted) return;
      // What one person wrote must not be sent in another's name.
      if (now && now.id !== id) return window.location.reload();
      if (before === undefined) before = now?.signedInAt ?? null;
      if (!now || now.signedInAt === before) return;

      stop.abort();
      finish();
    }
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, [id]);

  function open(): void {
    window.open(SECOND_WINDOW, 'sign-in', 'popup,width=520,height=680');
    setWaiting(true);
  }

  return (
    <Dialog
      title={title}
      description={description}
      onClose={onClose}
      submit={{ label, icon: ExternalLink, onSubmit: open }}
    >
      <p role="status" className="text-ink-2">
        {isWaiting
          ? 'Waiting for you to log in, in the other window.'
          : 'Your identity provider opens in another window.'}
      </p>
    </Dialog>
  );
}
