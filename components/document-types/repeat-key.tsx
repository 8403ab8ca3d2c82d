import type { ReactNode } from 'react';
import { Card, CardFooter } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { listSome } from '@/lib/core/words';
import { MAX_KEY_PARTS } from '@/lib/documents/document-types/schema';
import { tableOf } from '@/lib/documents/document-types/sheet';
import type { Editor } from './edit-rules';
import { SegmentChoices } from './segment-choices';

export function RepeatKey({ rules: { repeatKey }, segments, onChange }: Editor): ReactNode {
  return (
    <section aria-label="Duplicate key">
      <Heading className="min-h-button">Duplicate key</Heading>
      <Card>
        <div className="px-3 py-2.5">
          {onChange ? (
            <SegmentChoices
              label={`Up to ${MAX_KEY_PARTS} fields that together tell one document from another`}
              options={segments.filter((segment) => !tableOf(segment))}
              chosen={repeatKey}
              most={MAX_KEY_PARTS}
              onChange={(chosen) => onChange({ repeatKey: chosen })}
            />
          ) : (
            <code>{repeatKey.join(', ') || 'None'}</code>
          )}
        </div>
        <CardFooter className="meta px-3 wrap-anywhere">
          {repeatKey.length > 0
            ? `A document with the same ${listSome(repeatKey)} as an earlier one goes to review.`
            : 'Without a key, a document that comes twice under two ids is not noticed.'}
        </CardFooter>
      </Card>
    </section>
  );
}
