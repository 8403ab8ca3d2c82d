import {
  type Color,
  colorString,
  degrees,
  PDFDocument,
  type PDFPage,
  StandardFontEmbedder,
  StandardFonts,
} from '@cantoo/pdf-lib';
import type { Box } from '@/lib/documents/schema';

const faces = {
  mono: [StandardFonts.Courier, StandardFonts.CourierBold],
  sans: [StandardFonts.Helvetica, StandardFonts.HelveticaBold],
  serif: [StandardFonts.TimesRoman, StandardFonts.TimesRomanBold],
} as const;

export interface Style {
  face?: keyof typeof faces;
  size?: number;
  bold?: boolean;
  align?: 'left' | 'centre' | 'right';
  colour?: string;
}

interface Stroke {
  font?: StandardFonts;
  draw(page: PDFPage): void;
}

const letterWidths = new Map<string, number>();

/** A page to print on, in points from its top left corner. */
export class Paper {
  readonly strokes: Stroke[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly usual: Style = {},
  ) {}

  /** Takes Western European letters, and returns where they stand. */
  type(text: string, x: number, y: number, style: Style = {}): Box {
    const given = { ...this.usual, ...style };
    const { size = 10, align = 'left', colour = '#1c1c1c' } = given;
    const width = this.measure(text, style);
    const left = x - width * { left: 0, centre: 0.5, right: 1 }[align];
    this.strokes.push({
      font: fontOf(given),
      draw: (page) =>
        page.drawText(text, { x: left, y: this.height - y, size, color: ink(colour) }),
    });
    return {
      page: 1,
      x: left / this.width,
      y: (y - size * 0.85) / this.height,
      width: width / this.width,
      height: (size * 1.1) / this.height,
    };
  }

  measure(text: string, style: Style = {}): number {
    const given = { ...this.usual, ...style };
    // Letter by letter, because pdf-lib measures with kerning and draws without.
    const widths = [...text].map((letter) => widthOfLetter(letter, fontOf(given)));
    return (given.size ?? 10) * widths.reduce((sum, width) => sum + width, 0);
  }

  fill(x: number, y: number, width: number, height: number, colour: string): void {
    const place = { x, y: this.height - y - height, width, height };
    this.strokes.push({ draw: (page) => page.drawRectangle({ ...place, color: ink(colour) }) });
  }

  rule(y: number, margin: number, colour = '#d4d4d4'): void {
    this.fill(margin, y, this.width - 2 * margin, 0.5, colour);
  }

  /** An office's rubber stamp, a little askew. The place is its lower left corner. */
  stamp(word: string, x: number, y: number): void {
    const style = { face: 'sans', bold: true, size: 15 } as const;
    const width = this.measure(word, style) + 14;
    const [color, rotate, up] = [ink('#c2352b'), degrees(11), this.height - y];
    const frame = { borderColor: color, borderWidth: 1.4, borderOpacity: 0.55 };
    const letters = { size: style.size, color, opacity: 0.55 };
    this.strokes.push({
      font: fontOf(style),
      draw(page) {
        page.drawRectangle({ x, y: up, width, height: 24, rotate, ...frame });
        page.drawText(word, { x: x + 5.6, y: up + 7.8, rotate, ...letters });
      },
    });
  }
}

function fontOf({ face = 'mono', bold }: Style): StandardFonts {
  return faces[face][bold ? 1 : 0];
}

function widthOfLetter(letter: string, font: StandardFonts): number {
  // pdf-lib has two enums with the same names of fonts, and exports one.
  const width =
    letterWidths.get(font + letter) ??
    StandardFontEmbedder.for(font as never).widthOfTextAtSize(letter, 1);
  letterWidths.set(font + letter, width);
  return width;
}

function ink(colour: string): Color {
  return colorString(colour).rgb;
}

export async function toPdf(...papers: Paper[]): Promise<Uint8Array> {
  // Without the time of printing, the same pages make the same file.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  for (const { width, height, strokes } of papers) {
    const page = pdf.addPage([width, height]);
    // Shapes first, and then a font at a time, because each change of font adds to the file.
    for (const font of new Set([undefined, ...strokes.map((stroke) => stroke.font)])) {
      if (font) page.setFont(pdf.embedStandardFont(font));
      for (const stroke of strokes) if (stroke.font === font) stroke.draw(page);
    }
  }
  return pdf.save({ useObjectStreams: false, objectsPerTick: Infinity });
}
