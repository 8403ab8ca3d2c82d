import { useActionState } from 'react';

type Values = Partial<Record<string, string>>;

interface EntryForm {
  action: (form: FormData) => void;
  /** What was last sent. React resets a form after its action, so use these as the defaults. */
  values: Values;
  error: Error | null;
  isPending: boolean;
}

/**
 * A form that the server renders. As an action, a submit made before the scripts have loaded is
 * held and replayed, where a plain form would put the password in the address.
 */
export function useEntryForm(submit: (values: Values) => Promise<void>): EntryForm {
  const [state, action, isPending] = useActionState<Pick<EntryForm, 'values' | 'error'>, FormData>(
    async (_previous, form) => {
      const values = Object.fromEntries([...form].map(([name, value]) => [name, String(value)]));
      const error = await submit(values).then(
        () => null,
        (failure: Error) => failure,
      );
      return { values, error };
    },
    { values: {}, error: null },
  );
  return { ...state, error: isPending ? null : state.error, action, isPending };
}
