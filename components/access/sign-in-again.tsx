'use client';

import type { ReactNode } from 'react';
import { useMe } from '@/lib/client/me';
import { PasswordDialog, type SignInAgainProps } from './password-dialog';
import { ProviderDialog } from './provider-dialog';

/** Replaces the session without leaving the page. */
export function SignInAgain(props: SignInAgainProps): ReactNode {
  return useMe().viaProvider ? <ProviderDialog {...props} /> : <PasswordDialog {...props} />;
}
