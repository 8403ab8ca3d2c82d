import { type RefObject, useLayoutEffect } from 'react';

/**
 * A button often goes away with what it did. If it had the focus, and nothing else takes that,
 * its pane does.
 */
export function useFocusHandover(control: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = control.current;
    return () => {
      if (!element || element !== document.activeElement) return;
      const pane = element.closest<HTMLElement>('[data-body], main');
      setTimeout(() => {
        if (document.activeElement === document.body) pane?.focus({ preventScroll: true });
      });
    };
  }, [control]);
}
