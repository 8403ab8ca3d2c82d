import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '@/components/ui/state';
import type { Citation } from '@/lib/cases/schema';
import { LongText } from '../long-text';
import { OtherPart } from './other-part';
import type { PartOf } from './transcript-turns';

type Spoken = PartOf<'text' | 'other'>;

/** One message's text, with its attachments and what it cites. */
export function Speech({ parts }: { parts: Spoken[] }): ReactNode {
  const citations = parts.flatMap((part) => (part.type === 'text' && part.citations) || []);
  return (
    <div className="flex flex-col gap-1">
      {(citations.length > 0 ? joinCited(parts) : parts).map((part, index) =>
        part.type === 'other' ? (
          <OtherPart key={index} kind={part.kind} value={part.value} />
        ) : (
          <p key={index}>
            {part.refusal && (
              <State tone="warn" icon={Ban} className="mr-1.5">
                Refused
              </State>
            )}
            <LongText text={part.text.trim()} most={4000} emphasis />
          </p>
        ),
      )}
      {citations.map((citation, index) => (
        <p key={index} className="meta">
          <LongText text={describeCitation(citation, index + 1)} most={200} />
        </p>
      ))}
    </div>
  );
}

/** Anthropic cuts a sentence into a block for each citation. This joins them, and numbers those. */
function joinCited(parts: Spoken[]): Spoken[] {
  const joined: Spoken[] = [];
  let cited = 0;
  for (const part of parts) {
    const last = joined.at(-1);
    if (part.type === 'other') {
      joined.push(part);
      continue;
    }
    const text = part.text + (part.citations ?? []).map(() => `[${++cited}]`).join('');
    if (last?.type === 'text' && !part.refusal) last.text += text;
    else joined.push({ ...part, text });
  }
  return joined;
}

function describeCitation({ title, source, quote }: Citation, number: number): string {
  const name = [title, source].filter(Boolean).join(', ') || 'An unnamed source';
  return `[${number}] ${name}${quote ? `: “${quote.trim()}”` : ''}`;
}
