'use client';

import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SignInAgain } from '@/components/access/sign-in-again';
import type { ApiError } from '@/lib/client/api-error';
import { FRESH_SIGN_IN_MINUTES } from '@/lib/sources/authority';

interface Props<Result, Request> {
  change: UseMutationResult<Result, ApiError, Request>;
  /** Such as "Signing". */
  deed: string;
  /** What follows "Sign in and", such as "sign version 13". */
  then: string;
}

/** Appears when a change is refused for want of a recent sign-in, and then sends it again. */
export function FreshSignIn<Result, Request>({
  change,
  deed,
  then,
}: Props<Result, Request>): ReactNode {
  if (!change.isError || change.error.code !== 'sign_in_again') return null;
  return (
    <SignInAgain
      title="Confirm that it is you"
      description={`${deed} takes a sign-in from the last ${FRESH_SIGN_IN_MINUTES} minutes. What you wrote is kept.`}
      label={`Sign in and ${then}`}
      // The same request, so that a version that arrived meanwhile is refused.
      onSignedIn={() => change.mutate(change.variables)}
      onClose={change.reset}
    />
  );
}
