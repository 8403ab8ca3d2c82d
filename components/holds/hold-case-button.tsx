'use client';

import { OctagonPause } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { useCan } from '@/lib/client/me';
import { HoldCaseDialog } from './hold-case-dialog';

interface Props {
  /** Without it, the person names the case. */
  caseKey?: string;
  compact?: boolean;
}

export function HoldCaseButton({ caseKey, compact = false }: Props): ReactNode {
  const router = useRouter();
  const [isOpen, setOpen] = useState(false);
  const enabled = useCan('holds.open');
  const label = caseKey ? 'Hold this case' : 'Hold a case';
  useShortcut({ label, enabled }, () => setOpen(true));
  if (!enabled) return null;

  return (
    <>
      <Button
        icon={OctagonPause}
        {...(compact && {
          variant: 'quiet',
          'aria-label': label,
          title: label,
          className: '-mr-1.5 px-1.75',
        })}
        onClick={() => setOpen(true)}
      >
        {!compact && label}
      </Button>
      {isOpen && (
        <HoldCaseDialog
          caseKey={caseKey}
          onOpened={(id) => router.push(`/holds/${id}`)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
