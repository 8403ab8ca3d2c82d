'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { LoneCard } from '@/components/shell/lone-card';
import { ErrorNote } from '@/components/ui/error-note';
import { signInAtProvider } from './session';

export const SECOND_WINDOW = '/sign-in/again';

/** The identity provider's login takes a whole window, so it gets its own, and the first keeps its page. */
export function SecondWindow({ isDone }: { isDone: boolean }): ReactNode {
  const [error, setError] = useState<Error | null>(null);
  useEffect(() => {
    if (isDone) window.close();
    else signInAtProvider(`${SECOND_WINDOW}?done`, { afresh: true }).catch(setError);
  }, [isDone]);

  if (isDone)
    return (
      <LoneCard
        title="You are signed in"
        description="Close this window, and go on in the other."
      />
    );
  return (
    <LoneCard title="Confirm that it is you" description="Taking you to your identity provider…">
      <ErrorNote error={error} />
    </LoneCard>
  );
}
