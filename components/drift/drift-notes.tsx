'use client';

import { EyeOff, type LucideIcon, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { ErrorNote } from '@/components/ui/error-note';
import { type Tone, toneText } from '@/components/ui/tone';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { count, listSome } from '@/lib/core/words';
import type { AlarmInList } from '@/lib/drift/schema';
import { alarmHref, nameSegment } from './wording';

const MOST_NAMED = 3;

/** What is wrong with the thresholds, in a few lines. It renders nothing when all is well. */
export function DriftNotes({ className }: { className?: string }): ReactNode {
  const { data, error, refetch } = useApiQuery('GET /drift');
  const canReview = useCan('reviews.work');
  if (!data) return <ErrorNote error={error} onRetry={refetch} className={className} />;

  const suspended = data.alarms.filter((alarm) => alarm.suspended);
  const replaced = data.alarms.filter((alarm) => !alarm.suspended);
  const unwatched = data.thresholds.filter((threshold) => threshold.unwatched);
  const types = [...new Set(unwatched.map(({ documentType }) => documentType))];
  if (data.alarms.length + types.length === 0) return null;

  return (
    <div className={cn('flex w-full flex-col gap-2 text-xs leading-4.5', className)}>
      {suspended.length > 0 && (
        <Line
          tone="danger"
          icon={TriangleAlert}
          title={`${subject(suspended, 'threshold')} suspended by drift`}
        >
          Every <AlarmLinks alarms={suspended} /> now goes to review.
        </Line>
      )}
      {replaced.length > 0 && (
        <Line tone="danger" icon={TriangleAlert} title={`${subject(replaced, 'drift alarm')} open`}>
          Documents accepted on <AlarmLinks alarms={replaced} /> may need a recall.
        </Line>
      )}
      {types.length > 0 && (
        <Line tone="warn" icon={EyeOff} title="Nothing is watching for drift">
          Accepted samples of {listSome(types, MOST_NAMED)} are overdue.{' '}
          {canReview && (
            <Link href="/reviews?queue=sample" className="link">
              Review samples
            </Link>
          )}
        </Line>
      )}
    </div>
  );
}

function subject({ length }: AlarmInList[], noun: string): string {
  return length === 1 ? `One ${noun} is` : `${count(length, noun)} are`;
}

function AlarmLinks({ alarms }: { alarms: AlarmInList[] }): ReactNode {
  const rest = alarms.length - MOST_NAMED;
  return (
    <>
      {alarms.slice(0, MOST_NAMED).map((alarm, index) => (
        <span key={alarm.id}>
          {index > 0 && (index === alarms.length - 1 ? ' and ' : ', ')}
          <Link href={alarmHref(alarm.id)} className="link">
            <code>{nameSegment(alarm)}</code>
          </Link>
          {alarm.extractor && ` read by ${alarm.extractor}`}
        </span>
      ))}
      {rest > 0 && (
        <>
          {' and '}
          <Link href="/accuracy/alarms" className="link">
            {rest} more
          </Link>
        </>
      )}
    </>
  );
}

interface LineProps {
  tone: Tone;
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}

function Line({ tone, icon: Icon, title, children }: LineProps): ReactNode {
  return (
    <div className="flex items-start gap-1.5">
      <Icon className={cn('mt-0.5', toneText[tone])} />
      <div className="min-w-0 wrap-anywhere">
        <p className={cn('font-medium', toneText[tone])}>{title}</p>
        <p className="text-ink-2">{children}</p>
      </div>
    </div>
  );
}
