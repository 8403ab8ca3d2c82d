import type { ReactNode } from 'react';
import { Disclosure } from '@/components/ui/disclosure';
import { asWritten } from '@/lib/cases/transcript/read-tool-use';
import { count } from '@/lib/core/words';
import { OutcomeState } from '../attempts';
import { Sought } from '../long-text';
import { Readable } from '../readable';
import type { Jump } from './jump';
import { OtherPart } from './other-part';
import { isIn, nameOf, type PartOf, type ToolUse } from './transcript-turns';

export function ToolUses({ uses, jump }: { uses: ToolUse[]; jump?: Jump }): ReactNode {
  const failed = uses.filter(({ result }) => result?.outcome === 'failed').length;
  const summary = (
    <>
      <span className="flex-none">{count(uses.length, 'tool call')}</span>
      <code className="truncate">{[...new Set(uses.map(nameOf))].join(', ')}</code>
      {failed > 0 && <span className="flex-none font-medium text-danger">{failed} failed</span>}
    </>
  );

  return (
    <Disclosure summary={summary} defaultOpen={jump !== undefined}>
      <div className="-mx-3 -my-2 divide-y">
        {uses.map((use, index) => (
          <Use key={index} use={use} jump={jump && isIn(jump.messageId, use) ? jump : undefined} />
        ))}
      </div>
    </Disclosure>
  );
}

function Use({ use, jump }: { use: ToolUse; jump?: Jump }): ReactNode {
  const { call, result } = use;
  return (
    <div
      role="group"
      aria-label={nameOf(use)}
      aria-current={jump && 'location'}
      tabIndex={jump && -1}
      className="scroll-my-12 px-3 py-2 aria-[current]:bg-info-tint"
    >
      <div className="flex items-center justify-between gap-2">
        <code className="font-medium wrap-anywhere text-ink">{nameOf(use)}</code>
        {result && <OutcomeState outcome={result.outcome} />}
      </div>
      <dl className="grid grid-cols-[3rem_minmax(0,1fr)] items-baseline gap-x-2 gap-y-1 text-xs leading-5">
        <dt className="font-medium">Asked</dt>
        <dd>{call ? <Readable value={call.arguments} /> : 'The call is not in the transcript.'}</dd>
        <dt className="font-medium">Got</dt>
        <dd className={result?.outcome === 'failed' ? 'text-danger' : undefined}>
          <Sought value={jump && (jump.value ?? '')}>
            {result ? <Result result={result} /> : 'No result is in the transcript.'}
          </Sought>
        </dd>
      </dl>
    </div>
  );
}

function Result({ result }: { result: PartOf<'tool_result'> }): ReactNode {
  const { content, outcome, attachments = [] } = result;
  if (outcome === 'empty') return 'The call worked and returned nothing.';
  if (outcome === 'failed' && content.trim() === '') return 'It failed without saying why.';
  return (
    <>
      {content && <Readable value={asWritten(content)} />}
      {attachments.map((attachment, index) => (
        <OtherPart key={index} kind={String(attachment.type)} value={attachment} />
      ))}
    </>
  );
}
