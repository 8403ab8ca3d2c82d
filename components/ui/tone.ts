/** Colour means state, and always comes with a word. */
export type Tone = 'ok' | 'warn' | 'danger' | 'info' | 'neutral';

export const toneText: Record<Tone, string> = {
  ok: 'text-ok',
  warn: 'text-warn',
  danger: 'text-danger',
  info: 'text-info',
  neutral: 'text-ink-2',
};

export const toneTint: Record<Tone, string> = {
  ok: 'bg-ok-tint',
  warn: 'bg-warn-tint',
  danger: 'bg-danger-tint',
  info: 'bg-info-tint',
  neutral: 'bg-fill',
};
