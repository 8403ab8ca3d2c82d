'use client';

import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/error-note';
import { Input } from '@/components/ui/input';
import { humanize } from '@/lib/core/words';
import { type Shift, type Weekday, weekdays } from '@/lib/teams/words';

const officeHours: Shift = { days: weekdays.slice(0, 5), from: '09:00', to: '17:00' };

interface Props {
  hours: Shift[] | null;
  error: string | undefined;
  onChange: (hours: Shift[] | null) => void;
}

export function HoursFields({ hours, error, onChange }: Props): ReactNode {
  const shifts = hours ?? [];
  return (
    <fieldset className="flex min-w-0 flex-col items-start gap-2">
      <legend className="mb-1 font-medium">Business hours</legend>
      {shifts.map((shift, index) => (
        <ShiftFields
          key={index}
          label={`Hours ${index + 1}`}
          shift={shift}
          onChange={(next) => onChange(shifts.with(index, next))}
          onRemove={() => onChange(shifts.length > 1 ? shifts.toSpliced(index, 1) : null)}
        />
      ))}
      <ErrorNote error={error} />
      <div className="flex items-center gap-2">
        <Button icon={Plus} onClick={() => onChange([...shifts, officeHours])}>
          Add hours
        </Button>
        <p className="meta">
          {hours
            ? 'An end at or before the start is on the next day.'
            : 'With none, all hours count.'}
        </p>
      </div>
    </fieldset>
  );
}

interface ShiftProps {
  label: string;
  shift: Shift;
  onChange: (shift: Shift) => void;
  onRemove: () => void;
}

function ShiftFields({ label, shift, onChange, onRemove }: ShiftProps): ReactNode {
  function toggle(day: Weekday): void {
    const days = weekdays.filter((each) => shift.days.includes(each) !== (each === day));
    onChange({ ...shift, days });
  }

  return (
    <div role="group" aria-label={label} className="flex w-full flex-wrap items-center gap-1">
      <div className="flex flex-auto flex-wrap gap-0.5">
        {weekdays.map((day) => (
          <Button
            key={day}
            pressed={shift.days.includes(day)}
            onClick={() => toggle(day)}
            className="h-8.5 flex-1 px-1 text-xs"
          >
            {humanize(day)}
          </Button>
        ))}
      </div>
      {(['from', 'to'] as const).map((end) => (
        <Input
          key={end}
          type="time"
          required
          aria-label={humanize(end)}
          value={shift[end]}
          onChange={(event) => onChange({ ...shift, [end]: event.target.value })}
          className="w-auto px-1.5 tabular-nums"
        />
      ))}
      <Button
        variant="quiet"
        icon={X}
        aria-label="Remove these hours"
        onClick={onRemove}
        className="px-1.5"
      />
    </div>
  );
}
