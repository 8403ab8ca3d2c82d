import { useDraft } from '@/components/ui/use-draft';

interface MessageDraft {
  text: string;
  /** The same until the text changes, so that sending again after a lost answer sends once. */
  idempotencyKey: string;
  setText(text: string): void;
  /** Keeps whatever was typed while the sent text was on its way. */
  dropSent(sent: string): void;
}

export function useMessageDraft(kind: 'reply' | 'note', caseKey: string): MessageDraft {
  const [draft, setDraft] = useDraft(`${kind}:${caseKey}`, { text: '', idempotencyKey: '' });
  // Not randomUUID, which a desk on plain http does not have.
  const withKey = (text: string): typeof draft => ({
    text,
    idempotencyKey: crypto.getRandomValues(new Uint32Array(4)).join('-'),
  });

  return {
    ...draft,
    setText: (text) => setDraft(withKey(text)),
    dropSent: (sent) =>
      setDraft(({ text }) => withKey(text.startsWith(sent) ? text.slice(sent.length) : text)),
  };
}
