import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import type { Verdicts } from '../use-verdicts';

function selectAll(editor: HTMLTextAreaElement | null): void {
  editor?.focus();
  editor?.select();
}

export function Editor({ text, verdicts }: { text: string; verdicts: Verdicts }): ReactNode {
  const hasOwnPress = useRef(false);

  function handleKey(event: KeyboardEvent): void {
    const { key, repeat, shiftKey, ctrlKey, metaKey, nativeEvent } = event;
    // The key that opened the editor may still be down, and would type over the value.
    if (repeat && !hasOwnPress.current) return event.preventDefault();
    hasOwnPress.current = true;

    if (nativeEvent.isComposing || shiftKey || ctrlKey || metaKey) return;
    if (key !== 'Enter' && key !== 'Escape') return;

    event.preventDefault();
    if (key === 'Enter') verdicts.keepEdit();
    else verdicts.cancelEdit();
  }

  return (
    <Field label={<span className="meta">New value</span>} aside="Enter keeps, Esc cancels">
      <Textarea
        ref={selectAll}
        value={text}
        spellCheck={false}
        autoCapitalize="none"
        onChange={(event) => verdicts.type(event.target.value)}
        onKeyDown={handleKey}
        className="min-h-14 px-3 py-4 font-mono text-base font-medium"
      />
    </Field>
  );
}
