'use client';

import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { State } from '@/components/ui/state';
import { Voice } from '@/components/ui/voice';
import type { Citation } from '@/lib/evidence/claim-schema';
import { Passage } from './passage';
import { SourceTextDialog } from './source-text-dialog';

/** What a source says, and whether the server found that in the text that came with it. */
export function Excerpt({ source }: { source: Citation }): ReactNode {
  const { excerpt, excerptCheck, hasText } = source;
  const [isReading, setReading] = useState(false);
  const passage = excerptCheck?.passage;

  return (
    <>
      {excerpt ? (
        <blockquote dir="auto" className="text-ink-2">
          “{passage ? <Passage {...passage} /> : excerpt}”
        </blockquote>
      ) : (
        <span className="meta">None given</span>
      )}
      <div className="flex flex-wrap items-center gap-x-2">
        {excerpt && <Verdict check={excerptCheck} />}
        {hasText && (
          <button type="button" className="meta link print:hidden" onClick={() => setReading(true)}>
            Read the text
          </button>
        )}
      </div>
      {isReading && <SourceTextDialog source={source} onClose={() => setReading(false)} />}
    </>
  );
}

function Verdict({ check }: { check: Citation['excerptCheck'] }): ReactNode {
  if (!check) return <Voice of="agent">Not checked</Voice>;
  if (check.found) return <Voice of="server">Found in the text</Voice>;
  return <ExcerptNotFound />;
}

export function ExcerptNotFound(): ReactNode {
  return (
    <State tone="danger" icon={SearchX}>
      Excerpt not found
    </State>
  );
}
