'use client';

import { Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast, Toaster } from 'sonner';
import { useMediaQuery } from './use-media-query';

const show = { ok: toast.success, danger: toast.error, neutral: toast.message };

/** Says briefly, on screen and to screen readers, what has just happened. */
export function announce(message: string, tone: keyof typeof show = 'ok'): void {
  show[tone](message, { id: message });
}

export function Toasts(): ReactNode {
  // Clear of the middle pane, where people type and decide. On a phone, the foot is all buttons.
  const isPhone = useMediaQuery('(width <= 600px)');
  return (
    <Toaster
      position={isPhone ? 'top-center' : 'bottom-left'}
      offset={8}
      mobileOffset={{ top: 4 }}
      icons={{
        success: <Check className="text-ok" />,
        error: <TriangleAlert className="text-danger" />,
      }}
      toastOptions={{
        unstyled: true,
        className:
          'pointer-events-none flex w-full items-center gap-2 rounded-lg border border-line-strong bg-surface px-3 py-2.5 font-sans text-sm text-ink shadow-card',
      }}
    />
  );
}
