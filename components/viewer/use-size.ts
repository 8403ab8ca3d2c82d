import { type RefObject, useLayoutEffect, useState } from 'react';
import type { Size } from './geometry';

/** Known before the first paint. It includes scroll bars, so that showing one changes nothing. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void =>
      setSize({ width: element.offsetWidth, height: element.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element, { box: 'border-box' });
    measure();
    return () => observer.disconnect();
  }, [ref]);

  return size;
}
