import {
  Ban,
  Check,
  CheckCheck,
  Inbox,
  type LucideIcon,
  MessageCircleQuestion,
  Pencil,
  RotateCcw,
  Scale,
  SkipForward,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Time } from '@/components/ui/time';
import type { HistoryEntry } from '@/lib/results/history-schema';
import { Changes } from './changes';

type Submission = Extract<HistoryEntry, { changes: unknown }>;

const moves: Record<HistoryEntry['type'] | 'rejected', [icon: LucideIcon, words: string]> = {
  received: [Inbox, 'Arrived'],
  skipped: [SkipForward, 'skipped it'],
  asked: [MessageCircleQuestion, 'asked a QA lead'],
  recalled: [RotateCcw, 'recalled it for review'],
  reviewed: [Check, 'reviewed it'],
  reviewed_again: [CheckCheck, 'gave it a second review'],
  settled: [Scale, 'settled a disagreement'],
  amended: [Pencil, 'amended it'],
  rejected: [Ban, 'rejected it'],
  undone: [Undo2, 'undid their review'],
};

export function Timeline({ entries }: { entries: HistoryEntry[] }): ReactNode {
  return (
    <ol aria-label="History">
      {entries.map((entry, index) => (
        <Entry key={index} entry={entry} />
      ))}
    </ol>
  );
}

function Entry({ entry }: { entry: HistoryEntry }): ReactNode {
  const [Icon, words] = moves['rejection' in entry && entry.rejection ? 'rejected' : entry.type];

  return (
    <li className="group flex gap-2.5">
      <span className="flex flex-col items-center gap-1 pt-0.75 text-ink-3">
        <Icon />
        <span className="w-px flex-1 bg-line group-last:hidden" />
      </span>
      <div className="flex min-w-0 flex-1 flex-col gap-1 pb-3 wrap-anywhere group-last:pb-0">
        <p className="flex items-baseline gap-2">
          <span>
            {'by' in entry && <b className="font-medium">{entry.by?.name ?? 'Someone'}</b>} {words}
          </span>
          {'undone' in entry && entry.undone && <Badge>Undone</Badge>}
          <Time value={entry.at} format="dateTime" className="meta ml-auto flex-none" />
        </p>
        {entry.type === 'skipped' && <Said>{entry.reason}</Said>}
        {entry.type === 'recalled' && <Said>{entry.reason}</Said>}
        {entry.type === 'asked' && <Said>{entry.question}</Said>}
        {'changes' in entry && <Outcome submission={entry} />}
      </div>
    </li>
  );
}

function Outcome({ submission }: { submission: Submission }): ReactNode {
  const { answer, reason, rejection, rejectionLifted, typeChange, changes } = submission;
  const why = rejection ?? reason;

  return (
    <>
      {answer && <Said>Answer: {answer}</Said>}
      {why && <Said>{why}</Said>}
      {rejectionLifted && <p className="text-ink-2">It is no longer rejected.</p>}
      {typeChange && (
        <p className="text-ink-2">
          Changed the type from {typeChange.from} to {typeChange.to}.
        </p>
      )}
      <Changes changes={changes} />
    </>
  );
}

function Said({ children }: { children: ReactNode }): ReactNode {
  return (
    <blockquote className="border-l-2 pl-2.5 whitespace-pre-wrap text-ink-2">{children}</blockquote>
  );
}
