import { ArrowRight, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';

interface WorkCardProps {
  title: string;
  icon: LucideIcon;
  href: string;
  count: number;
  /** What the count is of, such as "unclaimed". */
  noun: string;
  /** One line under the count. */
  detail: ReactNode;
  /** The first few items. */
  children?: ReactNode;
}

/** How much of one kind of work is waiting, and the way to it. */
export function WorkCard({
  title,
  icon: Icon,
  href,
  count,
  noun,
  detail,
  children,
}: WorkCardProps): ReactNode {
  return (
    <Card aria-label={title} className="flex-[1_1_20rem]">
      <Link href={href} className="block px-4 pt-3 pb-3.5 -outline-offset-2 hover:bg-subtle">
        <h2 className="flex items-center gap-2">
          <Icon className="text-ink-3" />
          {title}
          <ArrowRight className="ml-auto text-ink-3" />
        </h2>
        <p className="mt-2 text-ink-2">
          <span className="figure mr-1 text-ink">{count.toLocaleString('en')}</span> {noun}
        </p>
        <p className="meta flex min-h-5 flex-wrap items-center gap-x-3">{detail}</p>
      </Link>
      {children}
    </Card>
  );
}

export function WorkItem({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <li className="border-t">
      <Link
        href={href}
        className="flex flex-col gap-1 px-4 py-2.5 -outline-offset-2 hover:bg-subtle"
      >
        {children}
      </Link>
    </li>
  );
}
