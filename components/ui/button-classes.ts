import { cn } from './cn';

export type ButtonVariant = 'default' | 'primary' | 'quiet';

const variants: Record<ButtonVariant, string> = {
  default: 'border-line-strong bg-surface text-ink shadow-button hover:bg-fill',
  primary:
    'border-ink bg-ink text-on-ink shadow-button hover:bg-ink-2 focus-visible:outline-offset-2',
  quiet: 'border-transparent text-ink-2 hover:bg-fill',
};

export function buttonClasses(variant: ButtonVariant): string {
  return cn(
    'inline-flex h-button flex-none items-center justify-center gap-1.5 rounded-md border px-2.5 font-medium whitespace-nowrap max-md:min-h-11 max-md:min-w-11',
    variants[variant],
  );
}
