'use client';

import { Pencil } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { documentHref } from '@/components/documents/document-link';
import { Button } from '@/components/ui/button';
import { useCan, useMe } from '@/lib/client/me';
import type { DocumentView } from '@/lib/documents/schema';
import { refusalToAmend } from '@/lib/reviews/rules';

export function useRefusalToAmend(document: DocumentView): string | undefined {
  return refusalToAmend(document, { id: useMe().id, isLead: useCan('reviews.settle') })?.reason;
}

export function AmendButton({ document }: { document: DocumentView }): ReactNode {
  const router = useRouter();
  const refusal = useRefusalToAmend(document);
  if (!useCan('reviews.work')) return null;

  const href = documentHref(document.id, document.extractor).replace('?', '/amend?');
  return (
    <Button icon={Pencil} shortcut="E" disabledReason={refusal} onClick={() => router.push(href)}>
      Amend
    </Button>
  );
}
