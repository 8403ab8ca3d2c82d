import type { ReactNode } from 'react';
import { CommandBlock } from '@/components/ui/command-block';
import { Dialog } from '@/components/ui/dialog';
import { Note } from '@/components/ui/note';
import { Time } from '@/components/ui/time';
import type { ApiResponse } from '@/lib/client/routes';

interface IssuedLinkDialogProps {
  name: string;
  link: ApiResponse<'POST /people/{id}/links'>;
  onClose: () => void;
}

export function IssuedLinkDialog({ name, link, onClose }: IssuedLinkDialogProps): ReactNode {
  return (
    <Dialog
      title={`${link.kind === 'reset' ? 'Password reset' : 'Invitation'} link for ${name}`}
      description="Send it to them yourself: these links are never emailed."
      closeLabel="Done"
      onClose={onClose}
    >
      <CommandBlock label="link" command={link.url} />
      <Note tone="warn">
        <b>Copy it now: it is not shown again.</b> It works once, until{' '}
        <Time value={link.expiresAt} format="dateTime" />, and replaces any earlier link.
      </Note>
    </Dialog>
  );
}
