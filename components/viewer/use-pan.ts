import { type DOMAttributes, useRef } from 'react';

/** A hand that moves less than this was clicking. */
const SLACK_PIXELS = 4;

/** Lets a mouse drag what an element scrolls. A finger does so already. */
export function usePan(): DOMAttributes<HTMLElement> {
  const grip = useRef<{ x: number; y: number; left: number; top: number }>(null);

  return {
    onPointerDown({ pointerType, button, target, currentTarget: pane, clientX: x, clientY: y }) {
      // The pane itself is the target on its scroll bars.
      const isGrip = pointerType === 'mouse' && button === 0 && target !== pane;
      grip.current = isGrip ? { x, y, left: pane.scrollLeft, top: pane.scrollTop } : null;
    },
    onPointerMove({ buttons, pointerId, currentTarget: pane, clientX, clientY }) {
      if (buttons !== 1) grip.current = null;
      if (!grip.current) return;
      const { x, y, left, top } = grip.current;
      // Once the pointer is captured, letting go clicks no mark.
      if (Math.hypot(clientX - x, clientY - y) > SLACK_PIXELS) pane.setPointerCapture(pointerId);
      if (pane.hasPointerCapture(pointerId)) pane.scrollTo(left + x - clientX, top + y - clientY);
    },
  };
}
