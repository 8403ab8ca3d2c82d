import { type RefCallback, useCallback, useState } from 'react';

/** An element's width in rem, known before it is first painted. */
export function useWidth(): [ref: RefCallback<HTMLElement>, rem: number] {
  const [width, setWidth] = useState(Infinity);
  const ref = useCallback((element: HTMLElement) => {
    const measure = (): void =>
      setWidth(
        element.clientWidth / parseFloat(getComputedStyle(document.documentElement).fontSize),
      );
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}
