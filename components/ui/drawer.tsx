'use client';

import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from './button';
import { Modal } from './modal';

interface DrawerProps {
  open: boolean;
  onClose: () => void;
  side: 'left' | 'right';
  label: string;
  children: ReactNode;
}

/** A side pane on a screen too narrow to keep it in view. */
export function Drawer({ open, onClose, side, label, children }: DrawerProps): ReactNode {
  return (
    <Modal open={open} onClose={onClose} placement={side} aria-describedby={undefined}>
      <Primitive.Title className="sr-only">{label}</Primitive.Title>
      <Button
        variant="quiet"
        icon={X}
        aria-label="Close"
        onClick={onClose}
        className="absolute top-2.25 right-2 z-10 px-2 max-md:top-0.5"
      />
      {children}
    </Modal>
  );
}
