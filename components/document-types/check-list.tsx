'use client';

import { Plus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card, CardFooter } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { faultOfCheck } from '@/lib/documents/document-types/check-rules';
import { MAX_CHECKS } from '@/lib/documents/document-types/schema';
import { describeCheck } from '@/lib/documents/document-types/wording';
import { CheckDialog } from './check-dialog';
import type { Editor } from './edit-rules';

export function CheckList(editor: Editor): ReactNode {
  const { rules, onChange } = editor;
  const { checks } = rules;
  const [editing, setEditing] = useState<number | null>(null);
  const addButton = useRef<HTMLButtonElement>(null);

  function remove(index: number): void {
    onChange?.({ checks: checks.toSpliced(index, 1) });
    addButton.current?.focus();
  }

  const add = onChange && (
    <Button
      ref={addButton}
      icon={Plus}
      shortcut="C"
      className="text-sm"
      disabledReason={checks.length >= MAX_CHECKS && `A type may have ${MAX_CHECKS} checks.`}
      onClick={() => setEditing(checks.length)}
    >
      Add a check
    </Button>
  );

  return (
    <section aria-label="Checks">
      <Heading aside={add} className="min-h-button">
        Checks
      </Heading>
      <Card>
        {checks.length === 0 && (
          <p className="px-3 py-2.5 text-ink-2">
            None. A check might say that the line items add up to the total.
          </p>
        )}
        <ul className="divide-y empty:hidden">
          {checks.map((check, index) => (
            <li key={index} className="flex min-h-10 items-center px-3 py-1">
              <div className="min-w-0 flex-1 wrap-anywhere">
                {describeCheck(check)}
                <p className="text-xs text-danger">{faultOfCheck(check, rules)}</p>
              </div>
              {onChange && (
                <>
                  <Button
                    variant="quiet"
                    aria-label={`Edit check ${index + 1}`}
                    onClick={() => setEditing(index)}
                  >
                    Edit
                  </Button>
                  <Button
                    variant="quiet"
                    aria-label={`Remove check ${index + 1}`}
                    onClick={() => remove(index)}
                  >
                    Remove
                  </Button>
                </>
              )}
            </li>
          ))}
        </ul>
        <CardFooter className="meta px-3">
          A document that fails one goes first in the risk queue, whatever its confidence.
        </CardFooter>
      </Card>
      {editing !== null && (
        <CheckDialog {...editor} index={editing} onClose={() => setEditing(null)} />
      )}
    </section>
  );
}
