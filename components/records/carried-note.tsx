import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Note } from '@/components/ui/note';
import type { Receipt } from '@/lib/records/schema';
import type { SourceRecord } from '@/lib/sources/record-schema';

interface Props {
  from: Receipt;
  to: SourceRecord;
  isRead: boolean;
  onChange: (isRead: boolean) => void;
}

export function CarriedNote({ from, to, isRead, onChange }: Props): ReactNode {
  const isBlocked = to.state === 'blocked';
  return (
    <Note
      tone={isBlocked ? 'warn' : 'neutral'}
      className="flex-wrap items-center *:first:basis-56"
      action={
        <Button
          shortcut="R"
          icon={isRead ? Check : undefined}
          pressed={isRead}
          onClick={() => onChange(!isRead)}
        >
          I have read this record
        </Button>
      }
    >
      Your statement is carried over from {from.scope ?? from.source}
      {from.case !== to.case && ` in another case, ${from.case}`}.{' '}
      {isBlocked ? (
        <b>This record is blocked, so name the exception that you accept.</b>
      ) : (
        'Check that it is true of this record too.'
      )}
    </Note>
  );
}
