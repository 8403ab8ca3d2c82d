import type { Tone } from '@/components/ui/tone';
import type { Box, DocumentView, Span } from '@/lib/documents/schema';

/** A field, as the viewer shows it on a page or in a text. */
export interface Mark {
  name: string;
  value: string | null;
  box: Box | null;
  span: Span | null;
  tone: Tone | undefined;
  /** Its state, such as "Correct" or "Editing". */
  word: string | undefined;
}

export type ViewedDocument = Pick<DocumentView, 'id' | 'documentType' | 'file' | 'sourceText'>;

/** What the page and the text both need to show a document's fields. */
export interface Marking {
  marks: readonly Mark[];
  focused: Mark | undefined;
  onSelect: (name: string) => void;
}

/** The focused field stands out even before it has a verdict. */
export function toneOf({ tone = 'neutral' }: Mark, isFocused: boolean): Tone {
  return isFocused && tone === 'neutral' ? 'info' : tone;
}
