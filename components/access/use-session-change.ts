import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { announce } from '@/components/ui/toast';
import type { PersonRole } from '@/lib/core/actor';
import { closeSession, leaveFor, SESSION_CHANGE, signInToDemo } from './session';

const options = {
  mutationKey: SESSION_CHANGE,
  onError: (error: Error) => announce(error.message, 'danger'),
};

export function useSignOut(): UseMutationResult<never, Error, void> {
  return useMutation({
    ...options,
    mutationFn: () => closeSession().then(() => leaveFor('/sign-in')),
  });
}

/** Becomes the demo's person in a role, and opens a page as them. */
export function useDemoRole(): UseMutationResult<
  never,
  Error,
  { role: PersonRole; address: string }
> {
  return useMutation({
    ...options,
    mutationFn: ({ role, address }) => signInToDemo(role).then(() => leaveFor(address)),
  });
}
