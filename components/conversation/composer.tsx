'use client';

import { Lock, User } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { customerName } from '@/components/case/customer-name';
import { useRefusal } from '@/components/escalations/use-refusal';
import { matchesPress } from '@/components/keyboard/keys';
import { useIsMac } from '@/components/keyboard/use-is-mac';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { ErrorNote } from '@/components/ui/error-note';
import { Textarea } from '@/components/ui/input';
import { Kbd } from '@/components/ui/kbd';
import { Foot } from '@/components/ui/page';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { Escalation } from '@/lib/escalations/schema';
import { useMessageDraft } from './use-message-draft';

const modes = {
  reply: { mode: 'reply', keys: 'R', label: 'Reply', command: 'Write a reply' },
  note: { mode: 'note', keys: 'I', label: 'Note', command: 'Write an internal note' },
} as const;

interface Props {
  escalation: Escalation;
  onSent: () => void;
}

/** A reply and a note each keep their own draft, so that one is never sent as the other. */
export function Composer({ escalation, onSent }: Props): ReactNode {
  const { id, case: key, customer } = escalation;
  const [mode, setMode] = useDraft<keyof typeof modes>(`composer:${id}`, 'reply');
  const draft = useMessageDraft(mode, key);
  const reply = useApiMutation('POST /escalations/{id}/replies');
  const note = useApiMutation('POST /cases/{key}/notes');
  const replyRefusal = useRefusal(escalation)('reply');
  const box = useRef<HTMLTextAreaElement>(null);
  const sendButton = useRef<HTMLButtonElement>(null);
  const isMac = useIsMac();

  const isReply = mode === 'reply';
  const sending = isReply ? reply : note;
  const other = modes[isReply ? 'note' : 'reply'];
  const hasOtherDraft = useMessageDraft(other.mode, key).text.trim() !== '';
  useShortcut({ keys: modes[mode].keys, label: modes[mode].command }, () => write(mode));
  const label = isReply ? `Reply to ${customerName(customer) ?? 'the customer'}` : 'Internal note';

  async function send(): Promise<void> {
    const { text, idempotencyKey } = draft;
    const request = { body: { text }, idempotencyKey };
    // Awaited, so that the draft is dropped even if the person has moved to another escalation.
    const sent = isReply
      ? reply.mutateAsync({ ...request, params: { id } })
      : note.mutateAsync({ ...request, params: { key } });
    if (!(await sent.catch(() => null))) return;
    draft.dropSent(text);
    onSent();
  }

  function write(next: typeof mode): void {
    setMode(next);
    box.current?.focus();
  }

  /** Only here does the chord send, and a slip onto Shift must not approve a proposal instead. */
  function handleKeyDown(event: KeyboardEvent): void {
    const sends = matchesPress('Mod+Enter', event, isMac);
    if (!sends && !matchesPress('Mod+Shift+Enter', event, isMac)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (sends) sendButton.current?.click();
    else announce('To approve, leave this box with Esc first.', 'neutral');
  }

  return (
    <Foot className="flex flex-col gap-2" onKeyDown={handleKeyDown}>
      <Textarea
        ref={box}
        aria-label={label}
        placeholder={label}
        className={cn('max-md:max-h-32', !isReply && 'border-dashed bg-fill')}
        value={draft.text}
        onChange={(event) => draft.setText(event.target.value)}
      />
      <ErrorNote error={sending.error?.detailAt('/text') ?? sending.error} />
      <div className="flex items-center gap-2">
        <Audience isReply={isReply} refusal={replyRefusal} />
        <Button
          variant="quiet"
          shortcut={other.keys}
          shortcutLabel={other.command}
          onClick={() => write(other.mode)}
        >
          {other.label}
          {hasOtherDraft && ' (draft)'}
        </Button>
        <Button
          ref={sendButton}
          className="md:pr-1.25"
          pending={sending.isPending}
          disabledReason={
            (isReply && replyRefusal) || (!draft.text.trim() && 'Write something first.')
          }
          onClick={send}
        >
          {isReply ? 'Send' : 'Save'}
          <span aria-hidden className="flex max-md:hidden">
            <Kbd keys="Mod+Enter" />
          </span>
        </Button>
      </div>
    </Foot>
  );
}

/** Who will read what is being written. */
function Audience({ isReply, refusal }: { isReply: boolean; refusal: string | null }): ReactNode {
  const Icon = isReply ? User : Lock;
  return (
    <p className="meta flex min-w-0 flex-1 items-center gap-1.5">
      <Icon className={cn(isReply && !refusal && 'text-info')} />
      {!isReply && 'Neither the customer nor the agent sees this.'}
      {isReply &&
        (refusal ?? (
          <span>
            <b className="font-medium text-info">You hold this conversation.</b>{' '}
            <span className="max-md:hidden">The agent is told to stay silent.</span>
          </span>
        ))}
    </p>
  );
}
