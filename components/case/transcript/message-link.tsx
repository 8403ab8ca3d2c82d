'use client';

import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { caseHref } from '../case-link';
import { jumpToMessage } from './jump';

interface Props extends Omit<ComponentProps<typeof Link>, 'href' | 'onNavigate'> {
  caseKey: string;
  messageId: string;
  /** What to highlight in it. */
  value?: string;
}

/** Shows a message in the transcript on this screen, or else on the case's page. */
export function MessageLink({ caseKey, messageId, value, ...props }: Props): ReactNode {
  return (
    <Link
      href={`${caseHref(caseKey)}#${messageId}`}
      prefetch={false}
      className="link"
      onNavigate={(event) => {
        if (jumpToMessage(caseKey, messageId, value)) event.preventDefault();
      }}
      {...props}
    />
  );
}
