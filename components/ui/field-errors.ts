import { ApiError } from '@/lib/client/api-error';

interface FieldErrors<Name extends string> {
  at: (name: Name) => string | undefined;
  /** The error, unless a field shows it. */
  rest: Error | null;
}

/** Shares a refusal out among the fields of a form, so that it is shown once and never lost. */
export function fieldErrors<const Name extends string>(
  error: Error | null,
  names: readonly Name[],
): FieldErrors<Name> {
  const at = (name: Name): string | undefined =>
    error instanceof ApiError ? error.detailAt(`/${name}`) : undefined;
  return { at, rest: names.some(at) ? null : error };
}
