import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { finalValueOf } from '@/lib/documents/values';
import type { Dispute } from '@/lib/reviews/schema';
import { looks } from '../row-states';
import type { Row } from '../rows';
import type { Verdicts } from '../use-verdicts';
import { verdictOf } from './settling';

interface SidesProps {
  dispute: Dispute;
  row: Row;
  verdicts: Verdicts;
}

/** What each reviewer said of a disputed field. */
export function Sides(props: SidesProps): ReactNode {
  const { dispute, row } = props;
  if (!dispute.fields.includes(row.name)) return null;

  return (
    <div className="grid gap-2 px-2.75 pb-3 @md:grid-cols-2">
      <Side {...props} side={dispute.first} shortcut="1" />
      <Side {...props} side={dispute.second} shortcut="2" />
    </div>
  );
}

interface SideProps extends SidesProps {
  side: Dispute['first'];
  shortcut: string;
}

function Side({ dispute, row, verdicts, side, shortcut }: SideProps): ReactNode {
  const who = side.by?.name ?? 'Someone';
  const said = side.verdicts.find(({ name }) => name === row.name);
  const verdict = verdictOf(dispute, side, row.name);
  const isTaken = verdict?.verdict === row.verdict && (verdict.value ?? null) === row.correction;

  const silence = { word: verdict ? 'Not added' : 'Not judged', tone: 'neutral' } as const;
  const { word, ...look } = said ? looks[said.verdict] : silence;
  const value = said && finalValueOf({ ...said, value: row.value, correction: said.value ?? null });

  return (
    <div
      role="group"
      aria-label={who}
      className={cn(
        'flex min-w-0 flex-col gap-2 rounded-md border p-2.5',
        isTaken && 'border-info',
      )}
    >
      <p className="flex items-center justify-between gap-2">
        <b className="truncate font-medium">{who}</b>
        <Badge {...look}>{word}</Badge>
      </p>
      <p className="flex-1 font-mono font-medium wrap-anywhere whitespace-pre-wrap">
        {value || <span className="font-sans font-normal text-ink-3">No value</span>}
      </p>
      {row.focused && verdict && (
        <Button
          shortcut={shortcut}
          shortcutLabel={`Take the verdict of ${who}`}
          pressed={isTaken}
          className="self-start"
          onClick={() => verdicts.give(verdict)}
        >
          Take this
        </Button>
      )}
    </div>
  );
}
