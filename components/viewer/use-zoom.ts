import { type RefObject, useEffect, useEffectEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { clamp } from './geometry';
import { focusedRect, revealFocused } from './pane';

export interface Zoom {
  /** At 1 the page fits. */
  level: number;
  /** The next step each way, unless this is the last. */
  closer: number | undefined;
  further: number | undefined;
  set(level: number): void;
}

interface Point {
  x: number;
  y: number;
}

const [LEAST, MOST] = [0.5, 6];
const STEPS = [LEAST, 0.75, 1, 1.25, 1.5, 2, 3, 4, MOST];

/** Someone who needs larger print needs it on the next document too. */
let lastLevel = 1;

export function useZoom(pane: RefObject<HTMLElement | null>, isKept: boolean): Zoom {
  const [level, setLevel] = useState(isKept ? lastLevel : 1);
  useEffect(() => {
    if (isKept) lastLevel = level;
  }, [isKept, level]);

  /** What is under the point stays under it. */
  function zoomAround({ x, y }: Point, wanted: number): void {
    const page = pane.current?.querySelector('canvas');
    const before = page?.getBoundingClientRect();
    flushSync(() => setLevel(clamp(wanted, LEAST, MOST)));
    const after = page?.getBoundingClientRect();
    if (!before || !after) return;
    const growth = after.width / before.width;
    pane.current?.scrollBy(
      after.left + (x - before.left) * growth - x,
      after.top + (y - before.top) * growth - y,
    );
  }

  function set(wanted: number): void {
    if (!pane.current) return;
    const view = pane.current.getBoundingClientRect();
    const mark = focusedRect(pane.current);
    const isFollowing = mark && contains(view, centreOf(mark));
    zoomAround(centreOf(isFollowing ? mark : view), wanted);
    if (isFollowing) revealFocused(pane.current);
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    // A pinch on a trackpad arrives as Ctrl and the wheel, in far smaller steps.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomAround(event, level * Math.exp(-clamp(event.deltaY, -20, 20) / 100));
  });
  useEffect(() => {
    const element = pane.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    // React's own wheel listeners are passive, so the browser would zoom as well.
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, [pane]);

  return {
    level,
    closer: STEPS.find((step) => step > level),
    further: STEPS.findLast((step) => step < level),
    set,
  };
}

function centreOf({ x, y, width, height }: DOMRect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function contains({ left, right, top, bottom }: DOMRect, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}
