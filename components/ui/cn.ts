import { clsx, type ClassValue } from 'clsx';
import { extendTailwindMerge } from 'tailwind-merge';

const merge = extendTailwindMerge({
  extend: {
    theme: { spacing: ['nav', 'queue', 'panel', 'bar', 'button'], shadow: ['button', 'card'] },
  },
});

/** Joins class names. A later class replaces an earlier one, so callers can override. */
export function cn(...classes: ClassValue[]): string {
  return merge(clsx(classes));
}
