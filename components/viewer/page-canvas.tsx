import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Area, type Size, turnSize } from './geometry';
import type { PagePicture } from './page-queries';

interface PageCanvasProps extends ComponentProps<'canvas'> {
  picture: PagePicture;
  /** The part to show, before it is turned. */
  area: Area;
  turns: number;
  /** About how wide it is shown, in CSS pixels. */
  shownWidth: number;
  label: string;
}

/** A canvas, because it is painted in the frame that mounts it, and an image is not. */
export function PageCanvas({
  picture,
  area: { x, y, width, height },
  turns,
  shownWidth,
  label,
  ...props
}: PageCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sizeIn = (page: Size): Size =>
    turnSize({ width: width * page.width, height: height * page.height }, turns);
  const isSharp = (half: Size): boolean => sizeIn(half).width >= shownWidth * devicePixelRatio;
  const bitmap = picture.halves.findLast(isSharp) ?? picture.bitmap;
  const across = Math.ceil(sizeIn(bitmap).width);
  const down = Math.ceil(sizeIn(bitmap).height);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.reset();
    // From here on the canvas is a unit square around its own centre.
    context.setTransform(across, 0, 0, down, across / 2, down / 2);
    context.rotate((turns * Math.PI) / 2);
    context.drawImage(bitmap, -0.5 - x / width, -0.5 - y / height, 1 / width, 1 / height);
  }, [bitmap, x, y, width, height, turns, across, down]);

  return (
    <canvas ref={canvas} role="img" aria-label={label} width={across} height={down} {...props} />
  );
}
