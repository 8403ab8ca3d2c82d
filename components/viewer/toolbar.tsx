import type { ReactNode } from 'react';
import { ariaKeys } from '@/components/keyboard/keys';
import { useIsMac } from '@/components/keyboard/use-is-mac';
import { BindShortcut } from '@/components/keyboard/use-shortcut';
import { Button, type ButtonProps } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { Kbd } from '@/components/ui/kbd';
import { Tooltip } from '@/components/ui/tooltip';

export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-11 flex-none items-center overflow-x-auto pr-1 pl-4 md:pr-3 md:pl-6">
      {children}
    </div>
  );
}

interface ToolProps extends Pick<
  ButtonProps,
  'icon' | 'disabledReason' | 'className' | 'children'
> {
  label: string;
  /** False in a viewer that leaves the keyboard to another. */
  keys: string | false;
  repeat?: boolean;
  onRun: () => void;
}

/** A small button. The bar has no room to print every key, so the tooltip does. */
export function Tool({ label, keys, repeat, onRun, className, ...props }: ToolProps): ReactNode {
  const isMac = useIsMac();
  const isEnabled = !props.disabledReason;
  const hint = (
    <>
      {label} {keys && <Kbd keys={keys} className="bg-current/18 text-inherit" />}
    </>
  );

  return (
    <>
      <Tooltip content={isEnabled && hint}>
        <Button
          variant="quiet"
          aria-label={label}
          aria-keyshortcuts={keys ? ariaKeys(keys, isMac) : undefined}
          // The focus stays where it was, so that Enter goes on to mean "next field".
          onMouseDown={(event) => event.preventDefault()}
          onClick={onRun}
          className={cn(
            'border-transparent bg-transparent px-1.75 text-xs hover:bg-fill-strong aria-disabled:opacity-50',
            className,
          )}
          {...props}
        />
      </Tooltip>
      {keys && (
        <BindShortcut
          keys={keys}
          label={label}
          group="Viewer"
          repeat={repeat}
          onRun={() => isEnabled && onRun()}
        />
      )}
    </>
  );
}
