import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Area, turnSize } from './geometry';

interface PageCanvasProps extends ComponentProps<'canvas'> {
  bitmap: ImageBitmap;
  /** The part to show, before it is turned. */
  area: Area;
  turns: number;
  /** About how wide it is shown, in CSS pixels. */
  shownWidth: number;
  label: string;
}

/** A canvas, because it is painted in the frame that mounts it, and an image is not. */
export function PageCanvas({
  bitmap,
  area: { x, y, width, height },
  turns,
  shownWidth,
  label,
  ...props
}: PageCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const whole = turnSize({ width: width * bitmap.width, height: height * bitmap.height }, turns);
  // Browsers shrink a canvas coarsely, so it is halved here until it is near the size shown.
  const excess = whole.width / Math.max(1, shownWidth * devicePixelRatio);
  const shrink = 2 ** Math.max(0, Math.floor(Math.log2(excess)));
  const across = Math.ceil(whole.width / shrink);
  const down = Math.ceil(whole.height / shrink);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.reset();
    context.imageSmoothingQuality = 'medium';
    // From here on the canvas is a unit square around its own centre.
    context.setTransform(across, 0, 0, down, across / 2, down / 2);
    context.rotate((turns * Math.PI) / 2);
    context.drawImage(bitmap, -0.5 - x / width, -0.5 - y / height, 1 / width, 1 / height);
  }, [bitmap, x, y, width, height, turns, across, down]);

  return (
    <canvas ref={canvas} role="img" aria-label={label} width={across} height={down} {...props} />
  );
}
