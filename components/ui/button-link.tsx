import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { buttonClasses, type ButtonVariant } from './button-classes';
import { cn } from './cn';

export function ButtonLink({
  variant = 'default',
  className,
  ...props
}: ComponentProps<typeof Link> & { variant?: ButtonVariant }): ReactNode {
  return <Link className={cn(buttonClasses(variant), className)} {...props} />;
}
