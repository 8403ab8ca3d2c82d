import { Ban, Scale, Shapes } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { count } from '@/lib/core/words';
import type { Dispute } from '@/lib/reviews/schema';

export function DisputeNote({
  dispute: { fields, first, second },
}: {
  dispute: Dispute;
}): ReactNode {
  const one = first.by?.name ?? 'One reviewer';
  const other = second.by?.name ?? 'another';

  return (
    <>
      <Note tone="info" icon={Scale}>
        <b>
          {one} and {other} disagree{fields.length > 0 && ` on ${count(fields.length, 'field')}`}.
        </b>{' '}
        What they agree on is filled in. Your verdicts become the label, and the sender is told if a
        value changes.
      </Note>
      {first.finalType !== second.finalType && (
        <Note tone="warn" icon={Shapes}>
          {one} gave the type {first.finalType}, and {other} {second.finalType}. It stays{' '}
          {first.finalType} unless you change it.
        </Note>
      )}
      {first.rejection && (
        <Note tone="danger" icon={Ban}>
          <b>{one} rejected it:</b> {first.rejection} · It stays rejected until it is amended.
        </Note>
      )}
      {second.rejection && (
        <Note tone="warn" icon={Ban}>
          <b>{other} would reject it:</b> {second.rejection}
        </Note>
      )}
    </>
  );
}
