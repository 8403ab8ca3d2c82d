import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { TurnRow } from '@/components/case/transcript/turn-row';
import { State } from '@/components/ui/state';
import type { Note } from '@/lib/notes/schema';

const labels: Record<Note['kind'], string> = {
  note: 'Internal note',
  transfer: 'Internal note on the transfer',
  take_over: 'Internal: the reason for taking over',
};

export function NoteRow({ note, speaker }: { note: Note; speaker: string }): ReactNode {
  return (
    <TurnRow speaker={speaker} at={note.createdAt}>
      <div className="rounded-md bg-fill px-2.5 py-1.5">
        <State icon={Lock}>{labels[note.kind]}</State>
        <p className="whitespace-pre-wrap">{note.text}</p>
      </div>
    </TurnRow>
  );
}
