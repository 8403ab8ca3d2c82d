import { CircleAlert, CircleCheck, CircleDashed, CirclePause, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Foot } from '@/components/ui/page';
import { Time } from '@/components/ui/time';
import { type Tone, toneText } from '@/components/ui/tone';
import { count } from '@/lib/core/words';
import type { ActionStanding } from '@/lib/gate/hold-schema';

interface Step {
  label: string;
  note: ReactNode;
  tone: Tone;
  icon: LucideIcon;
}

const done = { tone: 'ok', icon: CircleCheck } as const;
const ahead = { tone: 'neutral', icon: CircleDashed } as const;
const wrong = { tone: 'danger', icon: CircleAlert } as const;

/** Asked, authorised and read back are different states, and only the last is complete. */
export function Progress({ standing }: { standing: ActionStanding }): ReactNode {
  const steps = [asked(standing), authorised(standing), readBack(standing)];
  return (
    <Foot>
      <ol aria-label={`Progress of ${standing.action}`} className="flex gap-2">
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

function asked({ lastRequest }: ActionStanding): Step {
  if (!lastRequest) return { ...ahead, label: 'Not asked', note: 'Nobody has asked the gate' };
  return { ...done, label: 'Asked', note: <Time value={lastRequest.at} /> };
}

function authorised({ operation, findings }: ActionStanding): Step {
  if (operation && !operation.authorizedAt) {
    return { ...wrong, label: 'Never authorised', note: 'It went round the gate' };
  }
  if (operation?.authorizedAt) {
    return { ...done, label: 'Authorised', note: <Time value={operation.authorizedAt} /> };
  }

  const label = 'Not authorised';
  const reasons = findings.filter(({ result }) => result !== 'allow').length;
  if (reasons === 0) return { ...ahead, label, note: 'Waits for the executor to ask' };
  return {
    tone: 'danger',
    icon: CirclePause,
    label,
    note: `Blocked for ${count(reasons, 'reason')}`,
  };
}

function readBack({ operation }: ActionStanding): Step {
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
