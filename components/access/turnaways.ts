import type { Turnaway } from '@/lib/access/single-sign-on';

const reasons: Record<Turnaway, string> = {
  no_email: 'Your identity provider gave no verified email address. Ask whoever runs it.',
  no_role: 'None of your groups has a role on this desk. Ask an admin which one to join.',
  not_added: 'You have not been added to this desk. Ask an admin to add your email address.',
  disabled: 'You have been disabled on this desk. Ask an admin.',
  other_account:
    'Your email address belongs to another account of the identity provider. An admin can free it by disabling and enabling that person.',
};

/** The code comes from the address, so it is never shown itself. */
export function describeTurnaway(code: unknown): string {
  const known = Object.entries(reasons).find(([name]) => name === code);
  return (
    known?.[1] ??
    'Signing in did not finish. Try again; if it goes on, an admin can check the server’s log.'
  );
}
