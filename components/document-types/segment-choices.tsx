'use client';

import { type ReactNode, useId } from 'react';
import { Checkbox } from '@/components/ui/checkbox';

interface Props {
  label: string;
  options: string[];
  chosen: string[];
  most: number;
  onChange: (chosen: string[]) => void;
}

export function SegmentChoices({ label, options, chosen, most, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id}>
      <p id={id} className="mb-1 font-medium">
        {label}
      </p>
      <div className="-m-1 flex max-h-48 flex-wrap gap-x-4 gap-y-1 overflow-y-auto p-1">
        {[...new Set([...options, ...chosen])].map((segment) => (
          <Checkbox
            key={segment}
            label={<code className="font-normal wrap-anywhere">{segment}</code>}
            checked={chosen.includes(segment)}
            disabled={chosen.length >= most && !chosen.includes(segment)}
            onChange={({ target }) =>
              onChange(
                target.checked ? [...chosen, segment] : chosen.filter((each) => each !== segment),
              )
            }
          />
        ))}
      </div>
    </div>
  );
}
