import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { Disclosure } from '@/components/ui/disclosure';
import { describeAttachment, reasoningOf } from '@/lib/cases/transcript/describe-part';
import type { Json } from '@/lib/core/json';
import { humanize } from '@/lib/core/words';
import { LongText } from '../long-text';
import { Nested } from '../readable';

/** A part that is neither speech nor a tool's. Nothing that it points to is loaded. */
export function OtherPart({ kind, value }: { kind: string; value: Json }): ReactNode {
  const reasoning = reasoningOf(kind, value);
  if (reasoning === '') return <p className="meta">Reasoning, withheld by the model’s vendor</p>;
  if (reasoning !== null) {
    return (
      <Disclosure summary="Reasoning">
        <LongText text={reasoning} most={4000} emphasis />
      </Disclosure>
    );
  }

  const attachment = describeAttachment(kind, value);
  const summary = attachment ? (
    <>
      <Paperclip className="size-3! self-center" />
      <span className="flex-none">{attachment.label}, not loaded</span>
      {attachment.name && <code className="truncate">{attachment.name}</code>}
    </>
  ) : (
    <span className="truncate">{humanize(kind)}, as it was sent</span>
  );
  return (
    <Disclosure summary={summary}>
      <Nested value={value} />
    </Disclosure>
  );
}
