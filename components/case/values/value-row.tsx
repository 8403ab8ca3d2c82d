import { Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import type { ExactValue } from '@/lib/cases/values/schema';
import { SmallButton } from '../small-button';
import { MessageLink } from '../transcript/message-link';

interface Props {
  caseKey: string;
  value: ExactValue;
  isPinned: boolean;
  onPin?: (value: ExactValue) => void;
}

export function ValueRow({ caseKey, value: exact, isPinned, onPin }: Props): ReactNode {
  const { label, value, decimal, currency, of, tool, messageId, failed, changed } = exact;
  const shown = currency && value === decimal ? `${value} ${currency}` : value;

  return (
    <li className="flex items-start gap-1 py-0.75 wrap-anywhere">
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-baseline justify-between gap-x-2">
          <span className="text-ink-2">{label}</span>
          <MessageLink
            caseKey={caseKey}
            messageId={messageId}
            value={value}
            title={`Show it in the result of ${tool ?? 'the tool'}`}
            className="link ml-auto font-medium"
          >
            <code>{shown}</code>
          </MessageLink>
        </div>
        <p className="meta flex flex-wrap gap-x-2">
          {of && <span>of {of}</span>}
          {failed && <span className="text-danger">From a failed call</span>}
          {changed && <span className="text-warn">A later result differs</span>}
        </p>
      </div>
      {onPin && (
        <SmallButton
          icon={Pin}
          aria-label={`Pin ${label} ${shown} as a fact`}
          title={isPinned ? 'A fact has this value. Pin it again' : 'Pin as a fact'}
          onClick={() => onPin(exact)}
          className={cn(
            '-my-0.5 -mr-1.5 w-6 px-0 text-ink-3 [&>svg]:size-3',
            isPinned && 'text-info [&>svg]:fill-current',
          )}
        />
      )}
    </li>
  );
}
