import { type ComponentProps, type ReactNode, useCallback } from 'react';
import type { Box } from '@/lib/documents/schema';
import type { PagePicture } from './draw-page';

interface PageImageProps extends ComponentProps<'img'> {
  page: PagePicture;
  alt: string;
}

export function PageImage({ page: { image }, alt, ...props }: PageImageProps): ReactNode {
  const show = useCallback(
    (element: HTMLImageElement) => {
      const url = URL.createObjectURL(image);
      element.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [image],
  );
  // eslint-disable-next-line @next/next/no-img-element -- A blob, which no server can optimise.
  return <img ref={show} alt={alt} {...props} />;
}

/** A box with a margin, as large as fits, but a single line no taller than a heading. */
export function Crop({ page, box }: { page: PagePicture; box: Box }): ReactNode {
  const margin = 0.012;
  const width = box.width + 2 * margin;
  const height = box.height + 2 * margin * page.aspect;
  const aspect = (width / height) * page.aspect;
  const tallest = box.height > 0.04 ? 9 : 4;

  return (
    <div
      className="relative overflow-hidden rounded-md bg-white ring ring-line-strong"
      style={{ aspectRatio: aspect, maxWidth: `${tallest * aspect}rem` }}
    >
      <PageImage
        page={page}
        alt="The field on the page, enlarged"
        className="absolute max-w-none"
        style={{
          width: `${100 / width}%`,
          left: `${(-100 * (box.x - margin)) / width}%`,
          top: `${(-100 * (box.y - margin * page.aspect)) / height}%`,
        }}
      />
    </div>
  );
}
