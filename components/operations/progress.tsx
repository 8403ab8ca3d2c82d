import { CircleAlert, CircleCheck, CircleDashed, CirclePause, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Foot } from '@/components/ui/page';
import { Time } from '@/components/ui/time';
import { type Tone, toneText } from '@/components/ui/tone';
import { count } from '@/lib/core/words';
import type { GateOperation } from '@/lib/gate/operation-schema';

interface Step {
  label: string;
  note: ReactNode;
  tone: Tone;
  icon: LucideIcon;
}

const done = { tone: 'ok', icon: CircleCheck } as const;
const ahead = { tone: 'neutral', icon: CircleDashed } as const;
const wrong = { tone: 'danger', icon: CircleAlert } as const;

interface Props {
  action: string;
  operation: GateOperation | null;
  /** One that no operation has used yet. */
  approval?: GateOperation['approval'];
  askedAt: string | undefined;
  /** How many reasons the gate has to refuse. */
  blockers: number;
  /** They are those of its last answer, and may have been lifted since. */
  isPast?: boolean;
}

/** Approved, authorised and confirmed are different states, and only the last is complete. */
export function Progress(props: Props): ReactNode {
  const steps = [asked(props), authorised(props), readBack(props)];
  return (
    <Foot>
      <ol aria-label={`Progress of ${props.action}`} className="flex gap-2">
        {steps.map(({ label, note, tone, icon: Icon }, index) => (
          <li key={index} className="group min-w-0 flex-1 md:last:flex-none">
            <span className={cn('flex items-center gap-2 font-medium', toneText[tone])}>
              <Icon className="max-md:hidden" />
              {label}
              <span
                className={cn(
                  'flex-1 border-t border-control group-last:hidden max-md:hidden',
                  tone !== 'ok' && 'border-dashed',
                )}
              />
            </span>
            <span className="meta block md:pl-5.5">{note}</span>
          </li>
        ))}
      </ol>
    </Foot>
  );
}

function asked({ operation, approval = operation?.approval, askedAt }: Props): Step {
  if (approval) return { ...done, label: 'Approved', note: approval.by };
  if (!askedAt) return { ...ahead, label: 'Not asked', note: 'Nobody has asked the gate' };
  return { ...done, label: 'Asked', note: <Time value={askedAt} /> };
}

function authorised({ operation, blockers, isPast }: Props): Step {
  if (operation && !operation.authorizedAt) {
    return { ...wrong, label: 'Never authorised', note: 'It went round the gate' };
  }
  if (operation?.authorizedAt) {
    return { ...done, label: 'Authorised', note: <Time value={operation.authorizedAt} /> };
  }

  const label = 'Not authorised';
  if (blockers === 0) return { ...ahead, label, note: 'Waits for the executor to ask' };
  const note = `Blocked for ${count(blockers, 'reason')}`;
  return isPast
    ? { tone: 'warn', icon: CirclePause, label, note: `${note} when last asked` }
    : { tone: 'danger', icon: CirclePause, label, note };
}

function readBack({ operation }: Props): Step {
  const note = operation?.readBackAt && <Time value={operation.readBackAt} />;
  switch (operation?.status) {
    case undefined:
      return { ...ahead, label: 'Not read back', note: 'Follows the action' };
    case 'authorized':
      return operation.overdue
        ? { ...wrong, label: 'Not read back', note: 'Overdue' }
        : { ...ahead, label: 'Not read back', note: 'Waits for the executor' };
    case 'confirmed':
      return { ...done, label: 'Confirmed', note };
    case 'no_effect':
      return { ...ahead, label: 'No effect', note };
    case 'mismatch':
      return { ...wrong, label: 'Mismatch', note };
    case 'unauthorized':
      return { ...wrong, label: 'Took effect', note };
  }
}
