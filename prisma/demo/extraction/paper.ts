import type { Box } from '@/lib/documents/schema';

/** Courier's letters are all this share of the font size wide, so every box is known exactly. */
const LETTER_WIDTH = 0.6;

interface Style {
  size?: number;
  bold?: boolean;
  align?: 'left' | 'centre' | 'right';
}

/** A page to type on, in points from its top left corner. */
export class Paper {
  readonly #marks: string[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  /** Takes ASCII, and returns where it stands. */
  type(text: string, x: number, y: number, style: Style = {}): Box {
    const { size = 10, bold = false, align = 'left' } = style;
    const width = text.length * size * LETTER_WIDTH;
    const left = x - width * { left: 0, centre: 0.5, right: 1 }[align];
    const escaped = text.replaceAll(/[\\()]/g, '\\$&');
    this.#marks.push(
      `BT /${bold ? 'B' : 'R'} ${size} Tf ${left.toFixed(2)} ${this.height - y} Td (${escaped}) Tj ET`,
    );
    return {
      page: 1,
      x: left / this.width,
      y: (y - size * 0.8) / this.height,
      width: width / this.width,
      height: size / this.height,
    };
  }

  rule(y: number, margin: number): void {
    const up = this.height - y;
    this.#marks.push(`0.5 w 0.5 G ${margin} ${up} m ${this.width - margin} ${up} l S`);
  }

  get content(): string {
    return this.#marks.join('\n');
  }
}

/** The least that ISO 32000 asks of a file with text in a standard font. */
export function toPdf(...papers: Paper[]): Uint8Array {
  const font = (name: string): string => `<< /Type /Font /Subtype /Type1 /BaseFont /${name} >>`;
  const kids = papers.map((_, index) => `${3 + 2 * index} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${papers.length}
      /Resources << /Font << /R ${font('Courier')} /B ${font('Courier-Bold')} >> >> >>`,
    ...papers.flatMap(({ width, height, content }, index) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Contents ${4 + 2 * index} 0 R >>`,
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    ]),
  ];

  let body = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}`;
  return Buffer.from(`${body}${table}${trailer}\n%%EOF\n`);
}
