import type { ReactNode, Ref } from 'react';
import type { Quote } from '@/lib/evidence/rules/excerpt';

export function Passage({
  prefix,
  exact,
  suffix,
  ref,
}: Quote & { ref?: Ref<HTMLElement> }): ReactNode {
  return (
    <>
      {prefix}
      <mark
        ref={ref}
        className="rounded-xs bg-fill-strong box-decoration-clone px-0.5 font-semibold text-ink"
      >
        {exact}
      </mark>
      {suffix}
    </>
  );
}
