import type { ReactNode } from 'react';

export function Brand(): ReactNode {
  return (
    <span className="flex items-center gap-2 text-base font-semibold tracking-[-0.01em]">
      <svg width="20" height="20" viewBox="0 0 20 20" aria-hidden>
        <rect width="20" height="20" rx="5.5" className="fill-ink" />
        <circle cx="7.6" cy="10" r="2.9" className="fill-on-ink" />
        <rect x="12.6" y="4.8" width="2.3" height="10.4" rx="1.15" className="fill-on-ink" />
      </svg>
      Holdpoint
    </span>
  );
}
