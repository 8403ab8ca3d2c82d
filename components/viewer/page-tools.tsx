import { ChevronLeft, ChevronRight, Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Input } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { Tool } from './toolbar';
import type { Pages } from './use-pages';
import type { Zoom } from './use-zoom';

export function Pager({ pages, keys }: { pages: Pages; keys: boolean }): ReactNode {
  const { number, count, turnTo } = pages;
  const [typed, setTyped] = useState<string | null>(null);
  if (count === undefined) return null;
  if (count === 1) return <span className="meta whitespace-nowrap">Page 1 of 1</span>;

  function jump(): void {
    setTyped(null);
    if (!typed?.trim()) return;
    const wanted = Number(typed);
    if (Number.isInteger(wanted) && wanted >= 1 && wanted <= (count ?? 0)) turnTo(wanted);
    else announce(`Give a page from 1 to ${count}.`, 'neutral');
  }

  function leaveOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.currentTarget.blur();
  }

  return (
    <>
      <span className="meta mr-1 flex items-center gap-1.5 whitespace-nowrap tabular-nums">
        <span className="@max-md:hidden">Page</span>
        <Input
          aria-label="Page number"
          inputMode="numeric"
          autoComplete="off"
          value={typed ?? number}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={leaveOnEnter}
          onBlur={jump}
          className="h-6.5 w-10 px-0 py-0 text-center text-ink max-md:min-h-9"
        />
        of {count}
      </span>
      <Tool
        label="Previous page"
        icon={ChevronLeft}
        keys={keys && 'ArrowLeft'}
        repeat
        disabledReason={number === 1 && 'This is the first page.'}
        onRun={() => turnTo(number - 1)}
      />
      <Tool
        label="Next page"
        icon={ChevronRight}
        keys={keys && 'ArrowRight'}
        repeat
        disabledReason={number === count && 'This is the last page.'}
        onRun={() => turnTo(number + 1)}
      />
    </>
  );
}

export function ZoomTools({ zoom, keys }: { zoom: Zoom; keys: boolean }): ReactNode {
  const { level, closer, further, set } = zoom;
  const percent = `${Math.round(level * 100)}%`;
  return (
    <>
      <Tool
        label="Zoom out"
        icon={Minus}
        keys={keys && '-'}
        repeat
        disabledReason={!further && 'This is the smallest size.'}
        onRun={() => set(further ?? level)}
      />
      <Tool
        label={`Fit the page from ${percent}`}
        keys={keys && '0'}
        onRun={() => set(1)}
        className="w-11 tabular-nums @max-sm:hidden"
      >
        {percent}
      </Tool>
      <Tool
        label="Zoom in"
        icon={Plus}
        keys={keys && '+'}
        repeat
        disabledReason={!closer && 'This is the largest size.'}
        onRun={() => set(closer ?? level)}
      />
    </>
  );
}
