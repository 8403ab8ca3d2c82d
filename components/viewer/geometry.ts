export interface Size {
  width: number;
  height: number;
}

/** In fractions of a page, from its top left. */
export interface Area extends Size {
  x: number;
  y: number;
}

export const WHOLE_PAGE: Area = { x: 0, y: 0, width: 1, height: 1 };

/** A long receipt scrolls, sooner than shrink below what can be read. */
const NARROWEST_PIXELS = 416;
/** Around a close-up, as a share of the page's shorter side. */
const CLOSE_UP_MARGIN = 0.012;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Where an area lies once its page has made some quarter turns clockwise. */
export function turnArea({ x, y, width, height }: Area, turns: number): Area {
  if (turns === 0) return { x, y, width, height };
  return turnArea({ x: 1 - y - height, y: x, width: height, height: width }, turns - 1);
}

export function turnSize({ width, height }: Size, turns: number): Size {
  return turns % 2 === 0 ? { width, height } : { width: height, height: width };
}

/** The part of an area that is on the page. */
export function clipArea(area: Area): Area {
  const [x, y] = [clamp(area.x, 0, 1), clamp(area.y, 0, 1)];
  return {
    x,
    y,
    width: clamp(area.x + area.width, 0, 1) - x,
    height: clamp(area.y + area.height, 0, 1) - y,
  };
}

/** An area with a margin that is equally wide on every side, as far as the page reaches. */
export function withMargin({ x, y, width, height }: Area, page: Size): Area {
  const margin = CLOSE_UP_MARGIN * Math.min(page.width, page.height);
  const [across, down] = [margin / page.width, margin / page.height];
  return clipArea({
    x: x - across,
    y: y - down,
    width: width + 2 * across,
    height: height + 2 * down,
  });
}

/** The width at which a page fits its room. */
export function fitWidth(page: Size, room: Size): number {
  const whole = (room.height * page.width) / page.height;
  return Math.max(0, Math.min(room.width, Math.max(NARROWEST_PIXELS, whole)));
}

/** How far to scroll along one axis: not at all if a stretch is in view, else to centre it. */
export function scrollNeeded(start: number, length: number, viewLength: number): number {
  const margin = clamp((viewLength - length) / 2, 0, 32);
  if (start >= margin && start + length <= viewLength - margin) return 0;
  // Of something too long to fit, the beginning matters most.
  return start - Math.max(0, (viewLength - length) / 2);
}
